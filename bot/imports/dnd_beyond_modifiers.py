"""Which of a D&D Beyond character's modifiers and items count."""

from collections.abc import Iterator

from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.imports.node import Node

_NOISY = 2
_MEDIUM_ARMOUR = 2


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
