"""A Forge Steel hero, which holds a whole class and its choices but no final values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.imports.characters.sheets import (
    LEVEL_TERM,
    ImportedCharacter,
    SkillsUnchosen,
    hero_sheet,
)
from bot.imports.node import Node
from bot.imports.remarks import Remarks
from bot.rules.caps import NAME
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.typed.names import fold

_CHOICES = ("Choice", "Perk", "Domain Feature", "Tagged Feature Choice", "Ancestry Feature Choice")


def is_forge_steel_hero(document: Node) -> bool:
    return "class" in document and "ancestry" in document and "career" in document


def read_forge_steel_hero(hero: Node, remarks: Remarks) -> ImportedCharacter:
    level = remarks.number(LEVEL_TERM, hero["class.level"])
    features, names = _features(hero, level or 1)
    characteristics: dict[Characteristic, int] = {}
    for entry in (*hero["class.characteristics"], *features["Characteristic Bonus"]):
        if (name := fold(entry["characteristic"].word)) in tuple(Characteristic):
            which = Characteristic(name)
            bonus = remarks.number(which.term, entry["value"]) or 0
            characteristics[which] = characteristics.get(which, 0) + bonus

    choices = features["Skill Choice"]
    skills = [skill.word for choice in choices for skill in choice["selected"]]
    skills += [granted["skill"].word for granted in features["Skill"]]
    lost = {
        skill.word for choice in features["Skill Cancel Choice"] for skill in choice["selected"]
    }
    unchosen = sum(
        max(0, (choice["count"].number or 0) - len(list(choice["selected"]))) for choice in choices
    )
    if unchosen:
        remarks.add(SkillsUnchosen(unchosen))
    kept = (skill for skill in skills if skill not in lost)
    sheet = hero_sheet(characteristics, kept, level, remarks, names)
    return ImportedCharacter(remarks.shorten(hero["name"].word, NAME), hero=sheet)


def _features(hero: Node, level: int) -> tuple[defaultdict[str, list[Node]], set[str]]:
    """The `data` of every feature that the hero really has, by its type, and their names."""
    names = set()
    found: defaultdict[str, list[Node]] = defaultdict(list)
    waiting = list(_roots(hero, level))
    while waiting:
        while waiting:
            feature = waiting.pop()
            found[feature["type"].word].append(feature["data"])
            names.add(feature["name"].word)
            waiting += _children(feature, level)
        # A switch follows a value that is set elsewhere on the sheet, so it is resolved last.
        values = {data["switch"].word: data["value"].word for data in found["Switch Value"]}
        for switch in found.pop("Switch Options", []):
            waiting += _switched(switch, values.get(switch["switch"].word))
    return found, names


def _roots(hero: Node, level: int) -> Iterator[Node]:
    for path in ("ancestry.features", "career.features", "complication.features", "features"):
        yield from hero[path]
    for aspect in ("environment", "organization", "upbringing"):
        yield from hero["culture"][aspect]
    subclasses = [subclass for subclass in hero["class.subclasses"] if subclass["selected"]]
    yield from _reached([hero["class"], *subclasses], level)
    yield from _of_items(hero["state.inventory"], level)
    yield from _of_titles(hero["state.titles"])


def _children(feature: Node, level: int) -> Iterable[Node]:
    """Never `data.options`: they hold what the hero could have chosen."""
    data = feature["data"]
    match feature["type"].word:
        case kind if kind in _CHOICES:
            return data["selected"]
        case "Multiple Features":
            return data["features"]
        case "Kit":
            return (child for kit in data["selected"] for child in kit["features"])
        case "Domain":
            return (child for domain in data["selected"] for child in domain["defaultFeatures"])
        case "Item Choice":
            return _of_items(data["selected"], level)
        case "Title":
            return _of_titles(data["selected"])
        case "Toggle":
            return data["featureChecked" if data["checked"] else "featureUnchecked"]
    return ()


def _switched(switch: Node, value: str | None) -> Iterable[Node]:
    if not value:
        return switch["defaultOption"]
    return next((each["feature"] for each in switch["options"] if each["value"].word == value), ())


def _reached(owners: Iterable[Node], level: int) -> Iterator[Node]:
    for owner in owners:
        for step in owner["featuresByLevel"]:
            if (step["level"].number or 1) <= level:
                yield from step["features"]


def _of_items(items: Node, level: int) -> Iterator[Node]:
    yield from _reached(items, level)
    for item in items:
        for imbuement in item["imbuements"]:
            yield from imbuement["feature"]


def _of_titles(titles: Node) -> Iterator[Node]:
    for title in titles:
        features = list(title["features"])
        chosen = title["selectedFeatureID"].word
        # A title with a single feature leaves nothing to choose.
        yield from (each for each in features if each["id"].word == chosen or len(features) == 1)
