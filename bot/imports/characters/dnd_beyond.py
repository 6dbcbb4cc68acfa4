"""A D&D Beyond character, which holds base scores and a heap of modifiers."""

import re
from collections.abc import Iterator

from bot.imports.characters.sheets import (
    EXPERT,
    HALF,
    HALFLING_LUCKY,
    INITIATIVE,
    LEVEL_TERM,
    LUCKY_TRAITS,
    PROFICIENT,
    STEALTH,
    Draft,
    ImportedCharacter,
    NotCounted,
    OnlySometimes,
    PassingEffect,
    SheetLine,
    features_among,
)
from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.caps import NAME, SHEET_ENTRIES
from bot.rules.sheets import ability_modifier
from bot.rules.typed.vocabulary import (
    ABILITIES,
    CHARACTER_FEATURES,
    CHARACTER_SKILLS,
    FIFTH_EDITION,
    SAVE_OF,
    SAVES,
    TOOLS,
)
from bot.rules.values import Term

_ABILITY_BY_ID = dict(enumerate(ABILITIES.terms, start=1))
# Skills are numbered from 2, by ability and then by name, as in the vocabulary.
_SKILL_BY_ID = dict(enumerate(CHARACTER_SKILLS.terms, start=2))
_TRAINING = {
    "half-proficiency": HALF,
    "half-proficiency-round-up": HALF,
    "proficiency": PROFICIENT,
    "expertise": EXPERT,
    "twice-proficiency": EXPERT,
}
_TRAINING_BY_ID = {1: 0, 2: HALF, 3: PROFICIENT, 4: EXPERT}
_PASSIVE_BY_ID = {5: Term("Perception"), 6: Term("Investigation"), 7: Term("Insight")}
_CONDITIONS = {4: Term("Exhaustion"), 5: Term("Frightened"), 11: Term("Poisoned")}
_SKILL_TYPE, _TOOL_TYPE = 1958004211, 2103445194
_TOTAL, _MISC_BONUS, _MAGIC_BONUS, _TRAINED, _ABILITY = range(23, 28)
_OF_A_SAVE = dict(enumerate((_TOTAL, _MISC_BONUS, _MAGIC_BONUS, _TRAINED), start=38))
_ADDS_PROFICIENCY = 1
_RAISED_MAXIMUM = re.compile(r"maximum (?:of|is now) ([0-9]{2})", re.IGNORECASE)
_CUSTOM_LANGUAGE = 3
_USUAL_HIGHEST_SCORE = 20
_NOISY = 2
_MEDIUM_ARMOUR = 2


class ScoreCapped(Remark):
    subject: Term
    score: int
    most: int


def _unwrapped(document: Node) -> Node:
    return document if "stats" in document else document["data"] or document["character"]


def is_dnd_beyond(document: Node) -> bool:
    character = _unwrapped(document)
    return "stats" in character and "classes" in character and "modifiers" in character


def read_dnd_beyond(document: Node, remarks: Remarks) -> ImportedCharacter:
    character = _unwrapped(document)
    modifiers = modifiers_in_force(character)
    draft = Draft(sum(remarks.number(LEVEL_TERM, c["level"]) or 0 for c in character["classes"]))
    for number, ability in _ABILITY_BY_ID.items():
        if (score := _score(character, number, modifiers, remarks)) is not None:
            draft.abilities[ability] = ability_modifier(score)
    if extra := sum(_values(modifiers.get("proficiency-bonus", []), "bonus")):
        draft.proficiency_bonus = draft.proficiency + extra

    adjustments = list(_adjustments(character))
    for check_of, kind, value in adjustments:
        if kind == _ABILITY:
            draft.check(check_of).ability = _ABILITY_BY_ID.get(value, draft.check(check_of).ability)
    _apply_modifiers(modifiers, draft, remarks)
    for check_of, kind, value in adjustments:
        _adjust(draft.check(check_of), kind, value)
    _read_custom(character, draft, remarks)
    draft.features += _features(character)
    if is_noisy_armour(character, modifiers):
        draft.check(STEALTH).disadvantage = True
    for condition in character["conditions"]:
        if hindrance := _CONDITIONS.get(condition["id"].number or 0):
            remarks.add(PassingEffect(hindrance))
    name = remarks.shorten(character["name"].word, NAME)
    return ImportedCharacter(name, fifth=draft.sheet(remarks))


def _score(
    character: Node, number: int, in_force: dict[str, list[Node]], remarks: Remarks
) -> int | None:
    ability = _ABILITY_BY_ID[number]
    modifiers = in_force.get(f"{ability.lower()}-score", [])

    def stat(key: str) -> int | None:
        entry = next((each for each in character[key] if each["id"].number == number), Node())
        return remarks.number(ability, entry["value"])

    if override := stat("overrideStats"):
        return override
    if (base := stat("stats")) is None:
        return None
    raised = base + sum(_values(modifiers, "bonus"))
    raises = [
        one for one in in_force.get("ability-score-maximum", []) if one["statId"].number == number
    ]
    stated = (_RAISED_MAXIMUM.search(one["restriction"].word) for one in modifiers)
    most = max(
        base,
        _USUAL_HIGHEST_SCORE + sum(_values(raises, "bonus")),
        *(int(match[1]) for match in stated if match),
    )
    if raised > most:
        remarks.add(ScoreCapped(ability, raised, most))
    return max([min(raised, most) + (stat("bonusStats") or 0), *_values(modifiers, "set")])


def _features(character: Node) -> tuple[Term, ...]:
    """A feature's name may begin with its level."""
    lacking = _lacking(character)
    names = [
        feature["definition.name"].word.rpartition(":")[2]
        for each in character["classes"]
        for feature in each["classFeatures"]
        if feature["definition.id"].number not in lacking
    ]
    traits = {trait["definition.name"].word for trait in character["race.racialTraits"]}
    names += [HALFLING_LUCKY] if traits & LUCKY_TRAITS else []
    return features_among(names, CHARACTER_FEATURES)


def _values(modifiers: list[Node], kind: str) -> list[int]:
    return [_value(each) or 0 for each in modifiers if each["type"].word == kind]


def _value(modifier: Node) -> int | None:
    return (modifier["fixedValue"] if modifier["value"].blank else modifier["value"]).number


def _apply_modifiers(modifiers: dict[str, list[Node]], draft: Draft, remarks: Remarks) -> None:
    tools = {key: tool for key, each in modifiers.items() if (tool := _tool(key, each))}
    for tool in remarks.first(list(tools.values()), SHEET_ENTRIES):
        draft.check(tool)
    for key, alike in modifiers.items():
        subject = Term(excerpt(alike[0]["friendlySubtypeName"].word or key))
        term = tools.get(key) or CHARACTER_SKILLS.known(key.removeprefix("passive-"))
        reached = [term] if term in draft.checks else _reached_by(key, draft)
        for modifier in alike if reached else ():
            kind, condition = modifier["type"].word, modifier["restriction"].word
            if kind in _TRAINING:
                _train([draft.checks[each] for each in reached], kind)
            elif kind in ("bonus", "advantage", "disadvantage") and condition:
                remarks.add(OnlySometimes(term or subject, kind, excerpt(condition)))
            elif kind == "bonus":
                bonus = _bonus(modifier, draft, subject, remarks)
                _add([draft.checks[each] for each in reached], bonus, key.startswith("passive-"))
            elif kind in ("advantage", "disadvantage"):
                # An ability's advantage reaches its skills at the table, so it is listed once.
                for each in [each for each in reached if each in ABILITIES.terms] or reached:
                    setattr(draft.checks[each], kind, True)


def _tool(key: str, modifiers: list[Node]) -> Term | None:
    trained = [modifier for modifier in modifiers if modifier["type"].word in _TRAINING]
    if not trained or key.startswith("choose"):
        return None
    other = trained[0]["entityTypeId"].number == _TOOL_TYPE
    return TOOLS.known(key) or (
        Term(excerpt(trained[0]["friendlySubtypeName"].word)) if other else None
    )


def _reached_by(key: str, draft: Draft) -> list[Term]:
    if key == "skill-checks":
        return list(CHARACTER_SKILLS.terms)
    if key == "initiative":
        return [INITIATIVE]
    if key == "saving-throws":
        return list(SAVES.terms)
    if key == "ability-checks":
        return list(draft.ability_checks)
    name, _, kind = key.partition("-")
    ability = ABILITIES.known(name)
    if ability and kind == "saving-throws":
        return [SAVE_OF[ability]]
    checks = draft.ability_checks if ability and kind == "ability-checks" else {}
    return [term for term, check in checks.items() if check.ability == ability]


def _train(checks: list[SheetLine], kind: str) -> None:
    for check in checks:
        check.training = max(check.training, _TRAINING[kind])
        check.rounds_up |= kind.endswith("round-up")


def _bonus(modifier: Node, draft: Draft, subject: Term, remarks: Remarks) -> int:
    value = _value(modifier)
    if ability := _ABILITY_BY_ID.get(modifier["statId"].number or 0):
        return (value or 0) + draft.abilities.get(ability, 0)
    if any(kind.number == _ADDS_PROFICIENCY for kind in modifier["bonusTypes"]):
        return (value or 0) + draft.proficiency
    dice = (modifier["dice"] or modifier["die"])["diceString"].word
    if dice or value is None:
        remarks.add(NotCounted(subject, excerpt(dice) or "…"))
        return 0
    return value


def _add(checks: list[SheetLine], bonus: int, passive: bool) -> None:
    for check in checks:
        if passive:
            check.passive_bonus += bonus
        else:
            check.bonus += bonus


def _adjustments(character: Node) -> Iterator[tuple[Term, int, int]]:
    """What the player changed by hand: the skill or save, the kind of change, and its value."""
    for entry in character["characterValues"]:
        kind, value = entry["typeId"].number or 0, entry["value"].number
        of_skill = entry["valueTypeId"].number in (None, _SKILL_TYPE) and _TOTAL <= kind <= _ABILITY
        skill = (
            _SKILL_BY_ID.get(entry["valueId"].number or 0) if of_skill else _PASSIVE_BY_ID.get(kind)
        )
        if skill and value is not None:
            yield skill, kind, value
        ability = _ABILITY_BY_ID.get(entry["valueId"].number or 0)
        if ability and kind in _OF_A_SAVE and value is not None:
            yield SAVE_OF[ability], _OF_A_SAVE[kind], value


def _adjust(check: SheetLine, kind: int, value: int) -> None:
    if kind == _TOTAL:
        check.total = value
    elif kind in (_MISC_BONUS, _MAGIC_BONUS):
        check.bonus += value
    elif kind == _TRAINED:
        check.training = _TRAINING_BY_ID.get(value, check.training)
    elif kind in _PASSIVE_BY_ID:
        check.passive_total = value


def _read_custom(character: Node, draft: Draft, remarks: Remarks) -> None:
    for entry in character["customProficiencies"]:
        name = remarks.shorten(entry["name"].word, NAME)
        if name and entry["type"].number != _CUSTOM_LANGUAGE:
            check = draft.check(FIFTH_EDITION.known(name) or Term(name))
            check.ability = _ABILITY_BY_ID.get(entry["statId"].number or 0, check.ability)
            check.training = _TRAINING_BY_ID.get(entry["proficiencyLevel"].number or 0, PROFICIENT)
            check.bonus += (entry["miscBonus"].number or 0) + (entry["magicBonus"].number or 0)
            check.total = entry["override"].number


def modifiers_in_force(character: Node) -> dict[str, list[Node]]:
    """By `subType`, which names what each one changes."""
    modifiers = [*_of_classes(character), *_of_items(character), *_of_species(character)]
    for source, listed in character["modifiers"].entries():
        if source not in ("class", "item", "race", "condition"):
            modifiers += listed
    if len(modifiers) > LIST_MEMBERS:
        raise FileTooComplex
    found: dict[str, list[Node]] = {}
    for modifier in modifiers:
        found.setdefault(modifier["subType"].word, []).append(modifier)
    return found


def is_noisy_armour(character: Node, modifiers: dict[str, list[Node]]) -> bool:
    """Mithral removes the disadvantage, and Medium Armor Master ignores it in medium armour."""
    waivers = {
        modifier["type"].word
        for key, alike in modifiers.items()
        for modifier in alike
        if "stealth" in key
    }
    return "remove" not in waivers and any(
        item["equipped"]
        and item["definition.stealthCheck"].number == _NOISY
        and not ("ignore" in waivers and item["definition.armorTypeId"].number == _MEDIUM_ARMOUR)
        for item in character["inventory"]
    )


def _of_species(character: Node) -> Iterator[Node]:
    """A 2024 background's increases replace those of an older species."""
    feats = character["background.definition.grantedFeats"]
    replaced = any("ability score" in feat["name"].word.lower() for feat in feats)
    for modifier in character["modifiers.race"]:
        if not (replaced and modifier["subType"].word.endswith("-score")):
            yield modifier


def _lacking(character: Node) -> set[int | None]:
    """The class features of a later level, and those that an optional one replaces."""
    lacking = {one["affectedClassFeatureId"].number for one in character["optionalClassFeatures"]}
    for each in character["classes"]:
        for feature in each["classFeatures"]:
            if (feature["definition.requiredLevel"].number or 0) > (each["level"].number or 0):
                lacking.add(feature["definition.id"].number)
    return lacking - {None}


def _of_classes(character: Node) -> Iterator[Node]:
    """A second class gives only some of its proficiencies."""
    lacking = _lacking(character)
    of_second_class = {
        feature["definition.id"].number
        for each in character["classes"]
        if each["isStartingClass"].raw is False
        for feature in each["classFeatures"]
    } - {None}
    for modifier in character["modifiers.class"]:
        source = modifier["componentId"].number
        withheld = source in of_second_class and modifier["availableToMulticlass"].raw is False
        if source not in lacking and not withheld:
            yield modifier


def _of_items(character: Node) -> Iterator[Node]:
    """An item's modifiers are listed twice: with the character, and in its own definition."""
    carried = {item["definition.id"].number for item in character["inventory"]} - {None}
    in_use = {
        item["definition.id"].number: item for item in character["inventory"] if _is_in_use(item)
    }
    listed = set()
    for modifier in character["modifiers.item"]:
        source = modifier["componentId"].number
        listed.add(source)
        if source not in carried or (source in in_use and _is_awake(modifier, in_use[source])):
            yield modifier
    for source, item in in_use.items():
        if source not in listed:
            yield from (
                each for each in item["definition.grantedModifiers"] if _is_awake(each, item)
            )


def _is_in_use(item: Node) -> bool:
    definition = item["definition"]
    if definition["canAttune"] and not item["isAttuned"]:
        return False
    always_on = definition["canEquip"].raw is False and not definition["isConsumable"]
    return bool(item["equipped"]) or always_on


def _is_awake(modifier: Node, item: Node) -> bool:
    return bool(item["isAttuned"]) or not modifier["requiresAttunement"]
