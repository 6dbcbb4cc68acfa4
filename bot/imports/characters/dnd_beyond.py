"""A D&D Beyond character, which holds base scores and a heap of modifiers."""

from collections.abc import Iterator

from bot.imports.characters.sheets import (
    EXPERT,
    HALF,
    LEVEL_TERM,
    PROFICIENT,
    STEALTH,
    Draft,
    ImportedCharacter,
    NotCounted,
    PassingEffect,
    SheetLine,
    ability_modifier,
)
from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.caps import NAME, SHEET_ENTRIES
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS, FIFTH_EDITION, TOOLS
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
_CUSTOM_LANGUAGE = 3
_USUAL_HIGHEST_SCORE = 20
_NOISY = 2
_MEDIUM_ARMOUR = 2


class OnlySometimes(Remark):
    """An advantage or a bonus with a condition, which the table applies when it holds."""

    subject: Term
    kind: str
    condition: str


class ScoreAboveTwenty(Remark):
    subject: Term
    score: int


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
        of_score = modifiers.get(f"{ability.lower()}-score", [])
        if (score := _score(character, number, of_score, remarks)) is not None:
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
    if is_noisy_armour(character, modifiers):
        draft.check(STEALTH).disadvantage = True
    for condition in character["conditions"]:
        if hindrance := _CONDITIONS.get(condition["id"].number or 0):
            remarks.add(PassingEffect(hindrance))
    name = remarks.shorten(character["name"].word, NAME)
    return ImportedCharacter(name, fifth=draft.sheet(remarks))


def _score(character: Node, number: int, modifiers: list[Node], remarks: Remarks) -> int | None:
    ability = _ABILITY_BY_ID[number]

    def stat(key: str) -> int | None:
        entry = next((each for each in character[key] if each["id"].number == number), Node())
        return remarks.number(ability, entry["value"])

    if override := stat("overrideStats"):
        return override
    if (base := stat("stats")) is None:
        return None
    raised = base + sum(_values(modifiers, "bonus"))
    if raised > max(base, _USUAL_HIGHEST_SCORE):
        remarks.add(ScoreAboveTwenty(ability, raised))
    return max([raised + (stat("bonusStats") or 0), *_values(modifiers, "set")])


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
    if key == "ability-checks":
        return list(draft.checks)
    ability = key.endswith("-ability-checks") and ABILITIES.known(key.partition("-")[0])
    return [term for term, check in draft.checks.items() if ability and check.ability == ability]


def _train(checks: list[SheetLine], kind: str) -> None:
    for check in checks:
        check.training = max(check.training, _TRAINING[kind])
        check.rounds_up |= kind.endswith("round-up")


def _bonus(modifier: Node, draft: Draft, subject: Term, remarks: Remarks) -> int:
    value = _value(modifier)
    if ability := _ABILITY_BY_ID.get(modifier["statId"].number or 0):
        return (value or 0) + draft.abilities.get(ability, 0)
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
    """What the player changed by hand: the skill, the kind of change, and its value."""
    for entry in character["characterValues"]:
        kind, value = entry["typeId"].number or 0, entry["value"].number
        of_skill = entry["valueTypeId"].number in (None, _SKILL_TYPE) and _TOTAL <= kind <= _ABILITY
        skill = (
            _SKILL_BY_ID.get(entry["valueId"].number or 0) if of_skill else _PASSIVE_BY_ID.get(kind)
        )
        if skill and value is not None:
            yield skill, kind, value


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
    modifiers = [*_of_classes(character), *_of_items(character)]
    for source, listed in character["modifiers"].entries():
        if source not in ("class", "item", "condition"):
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


def _of_classes(character: Node) -> Iterator[Node]:
    """A second class gives only some of its proficiencies, and no class gives a later level's."""
    unreached: set[int | None] = set()
    of_second_class: set[int | None] = set()
    for each in character["classes"]:
        level = each["level"].number or 0
        for feature in each["classFeatures"]:
            if (number := feature["definition.id"].number) is None:
                continue
            if (feature["definition.requiredLevel"].number or 0) > level:
                unreached.add(number)
            if each["isStartingClass"].raw is False:
                of_second_class.add(number)
    for modifier in character["modifiers.class"]:
        source = modifier["componentId"].number
        withheld = source in of_second_class and modifier["availableToMulticlass"].raw is False
        if source not in unreached and not withheld:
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
