"""A Foundry actor's stored values, as its active effects change them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.imports.characters.sheets import NotCounted, PassingEffect
from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.imports.node import Node
from bot.imports.remarks import Remarks, excerpt
from bot.rules.values import Term, Value

_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
"""In the order of their numbers, which is also the order in which they apply."""
_LARGEST = 10**6


class Change(Value):
    source: Term
    mode: str
    value: Node
    priority: int
    passing: bool


def system_of(document: Node) -> Node:
    """Foundry called it `data` before version 10."""
    return document["system"] or document["data"]


class Effects:
    def __init__(self, actor: Node, items_in_use: Iterable[Node], remarks: Remarks) -> None:
        self._actor = actor
        self._remarks = remarks
        self._changes: defaultdict[str, list[Change]] = defaultdict(list)
        self._asked: set[str] = set()
        count = 0
        for effect in _in_force(actor, list(items_in_use)):
            source = Term(excerpt(_name(effect)))
            passing = _is_passing(effect)
            for change in effect["changes"] or effect["system.changes"]:
                if (count := count + 1) > LIST_MEMBERS:
                    raise FileTooComplex
                key = re.sub(r"^data\.", "system.", change["key"].word)
                self._changes[key].append(_read_change(change, source, passing))

    @property
    def paths(self) -> list[str]:
        return list(self._changes)

    def stored(self, path: str) -> Node:
        head, _, rest = path.partition(".")
        return system_of(self._actor)[rest] if head == "system" else self._actor[path]

    def changes(self, path: str) -> list[Change]:
        self._asked.add(path)
        changes = sorted(self._changes.get(path, ()), key=lambda change: change.priority)
        for change in changes:
            if change.passing:
                self._remarks.add(PassingEffect(change.source))
        return [change for change in changes if not change.passing]

    def number(self, path: str, start: float) -> float:
        for change in self.changes(path):
            amount = fraction(change.value)
            if amount is None or change.mode == "custom":
                self._remarks.add(NotCounted(change.source, excerpt(change.value.text)))
            else:
                start = changed(start, change.mode, amount)
        return start

    def word(self, path: str) -> Node:
        changes = self.changes(path)
        return changes[-1].value if changes else self.stored(path)

    def formulas(self, path: str) -> list[str]:
        formulas = [self.stored(path).word]
        for change in self.changes(path):
            if change.mode == "override":
                formulas.clear()
            formulas.append(("-" if change.mode == "subtract" else "") + change.value.word)
        return [formula for formula in formulas if formula]

    def report_unread(self, bears_on_tests: re.Pattern[str]) -> None:
        for key in self.paths:
            if key not in self._asked and bears_on_tests.search(key):
                for change in self.changes(key):
                    self._remarks.add(NotCounted(change.source, excerpt(key)))


def fraction(node: Node) -> float | None:
    """Proficiency comes in halves."""
    return 0.5 if node.word in ("0.5", "0,5", ".5") else node.number


def changed(value: float, mode: str, amount: float) -> float:
    result = {
        "multiply": value * amount,
        "add": value + amount,
        "subtract": value - amount,
        "downgrade": min(value, amount),
        "upgrade": max(value, amount),
    }.get(mode, amount)
    return max(-_LARGEST, min(_LARGEST, result))


def _read_change(change: Node, source: Term, passing: bool) -> Change:
    mode = change["type"].word or dict(enumerate(_MODES)).get(change["mode"].number or 0, "custom")
    rank = _MODES.index("add" if mode == "subtract" else mode if mode in _MODES else "custom")
    priority = change["priority"].number
    known = mode if rank else "custom"
    return Change(
        source, known, change["value"], 10 * rank if priority is None else priority, passing
    )


def _in_force(actor: Node, items_in_use: list[Node]) -> Iterator[Node]:
    in_use = {item["_id"].word for item in items_in_use}
    put_away = {item["_id"].word for item in actor["items"]} - in_use
    # Older versions copy an item's effects onto the actor, and the copy is the one in force.
    copied = set()
    for effect in actor["effects"]:
        origin = effect["origin"].word.rpartition("Item.")[2].partition(".")[0]
        copied.add((origin, _name(effect)))
        if not effect["disabled"] and not (origin and origin in put_away):
            yield effect
    for item in items_in_use:
        for effect in item["effects"]:
            transfers = effect["transfer"] or "transfer" not in effect
            is_copied = (item["_id"].word, _name(effect)) in copied
            enchants = effect["type"].word == "enchantment"
            if transfers and not (effect["disabled"] or is_copied or enchants):
                yield effect


def _name(effect: Node) -> str:
    return (effect["name"] or effect["label"]).word or "…"


def _is_passing(effect: Node) -> bool:
    lasts = any(effect["duration"][unit] for unit in ("seconds", "rounds", "turns", "value"))
    return lasts or bool(effect["statuses"])
