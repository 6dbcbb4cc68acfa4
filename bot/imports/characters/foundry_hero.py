"""A hero of Foundry's Draw Steel system."""

import re
from collections.abc import Iterator

from bot.imports.characters.foundry_effects import Effects
from bot.imports.characters.sheets import (
    LEVEL_TERM,
    ImportedCharacter,
    NotCounted,
    SkillsUnchosen,
    hero_sheet,
)
from bot.imports.node import Node
from bot.imports.remarks import Remarks, excerpt
from bot.rules.caps import NAME
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.values import Term

_SKILL_PATHS = ("system.skills.value", "system.hero.skills")
_BEARS_ON_TESTS = re.compile(r"^system\.(characteristics|skills|hero\.skill)")
_USUAL_MAXIMUM = 3


def is_foundry_hero(document: Node) -> bool:
    return (
        document["type"].word in ("hero", "character") and "characteristics" in document["system"]
    )


def read_foundry_hero(actor: Node, remarks: Remarks) -> ImportedCharacter:
    classes = (item for item in actor["items"] if item["type"].word == "class")
    level = remarks.number(LEVEL_TERM, next(classes, Node())["system.level"])
    effects = Effects(actor, actor["items"], remarks)

    characteristics: dict[Characteristic, int] = {}
    for each in Characteristic:
        value = remarks.number(each.term, actor[f"system.characteristics.{each}.value"])
        if value is not None:
            characteristics[each] = value
    skills = [skill.word for path in _SKILL_PATHS for skill in actor[path]]
    skills += [change.value.word for path in _SKILL_PATHS for change in effects.changes(path)]

    unchosen = 0
    for advancement, picks in _advancements(actor, level or 1):
        if advancement["type"].word == "skill":
            granted = _granted_skills(advancement, picks, remarks)
            unchosen += max(0, (advancement["chooseN"].number or 0) - len(granted))
            skills += granted
        elif advancement["type"].word == "characteristic":
            most = advancement["max"].number or _USUAL_MAXIMUM
            for each in Characteristic:
                if each in picks and characteristics.get(each, 0) < most:
                    characteristics[each] = characteristics.get(each, 0) + 1
    if unchosen:
        remarks.add(SkillsUnchosen(unchosen))

    for each, value in characteristics.items():
        characteristics[each] = int(effects.number(f"system.characteristics.{each}.value", value))
    effects.report_unread(_BEARS_ON_TESTS)
    # A translated item keeps its English id.
    names = (item[key].word for item in actor["items"] for key in ("name", "system._dsid"))
    sheet = hero_sheet(characteristics, skills, level, remarks, names)
    return ImportedCharacter(remarks.shorten(actor["name"].word, NAME), hero=sheet)


def _advancements(actor: Node, level: int) -> Iterator[tuple[Node, list[str]]]:
    """Those that the hero has reached, with what was picked, in the order they were gained."""
    reached = []
    for item in actor["items"]:
        stored = item["system.advancements"]
        listed = [(each["_id"].word, each) for each in stored if isinstance(stored.raw, list)]
        picked = dict(item["flags.draw-steel.advancement"].entries())
        for key, advancement in listed or stored.entries():
            gained_at = advancement["requirements.level"].number or 0
            picks = [pick.word for pick in picked.pop(key, Node())["selected"]]
            if gained_at <= level:
                reached.append((gained_at, advancement, picks))
    reached.sort(key=lambda entry: entry[0])
    return ((advancement, picks) for _, advancement, picks in reached)


def _granted_skills(advancement: Node, picks: list[str], remarks: Remarks) -> list[str]:
    """Its picks, or all of its options if there is nothing to choose."""
    options = [skill.word for skill in advancement["skills.choices"]]
    count = advancement["chooseN"].number
    if count is None:
        for group in advancement["skills.groups"]:
            remarks.add(
                NotCounted(Term(excerpt(advancement["name"].word) or "…"), excerpt(group.word))
            )
    elif advancement["skills.groups"] or not 0 < len(options) <= count:
        return [pick for pick in picks if pick]
    return options or picks
