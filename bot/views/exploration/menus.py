"""Options for texts of any length, and lists that are turned a leaf at a time."""

from collections.abc import Iterable, Mapping

from bot.rules.typed.names import fingerprint
from bot.rules.values import Value
from bot.views.adventure.controls import OpenPreview
from bot.views.exploration.controls import OpenCard, OpenListing
from bot.views.layout import Button, Option

ON_A_LEAF = 6
LINE = 80
"""Of an item's text, in a list that has to fit a phone."""


def value_of(text: str) -> str:
    """A menu's value for a text that may be too long to be one."""
    return str(fingerprint(text))


def options_by_value(labels: Mapping[str, str]) -> list[Option]:
    """Discord takes no blank label and no value twice, and an imported table may hold both."""
    return [Option(" ".join(label.split()) or "?", value) for value, label in labels.items()]


def options_of(texts: Iterable[str]) -> list[Option]:
    return options_by_value({value_of(text): text for text in texts})


class Leaf(Value):
    items: slice
    turns: list[Button]


def leaf_of(
    count: int, control: OpenCard | OpenListing | OpenPreview, each: int = ON_A_LEAF
) -> Leaf:
    """The control's leaf, or the last one if the list has become shorter."""
    leaves = -(-count // each)
    at = max(0, min(control.leaf, leaves - 1))
    labels = {at - 1: f"◀ {at}/{leaves}", at + 1: f"{at + 2}/{leaves} ▶"}
    turns = [Button(text, control.but(leaf=to)) for to, text in labels.items() if 0 <= to < leaves]
    return Leaf(slice(at * each, (at + 1) * each), turns)
