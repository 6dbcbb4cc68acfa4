"""The bonuses and formulas of a Long Story Short sheet."""

import ast
import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress

from bot.imports.characters.foundry_effects import changed, fraction
from bot.imports.characters.sheets import (
    SHORT_ABILITIES,
    Draft,
    NotCounted,
    OnlySometimes,
    PassingEffect,
)
from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.imports.node import Node
from bot.imports.remarks import Remarks, excerpt
from bot.rules.typed.reading import plain_signs
from bot.rules.values import Term

_MODES = ("multiply", "add", "downgrade", "upgrade", "set")
"""In the order in which they apply, unless a bonus has a priority of its own."""
_BEARS_ON_ROLLS = re.compile(
    r"(skill|save|passive|check|prof\.skill|prof\.save)\.|stat\.\w+\.(score|check)$|initiative$"
)
_LARGEST = 10**6
_FUNCTIONS: Mapping[str, Callable[..., float]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + 0.5),
    "abs": abs,
    "min": min,
    "max": max,
}
_OPERATORS: Mapping[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_ARITHMETIC = re.compile(rf"(?:[0-9 .,+\-*/()]|(?<![0-9.])(?:{'|'.join(_FUNCTIONS)})\()+")


def evaluate(formula: Node, draft: Draft) -> float | None:
    """A number, or arithmetic such as `floor([PROF]/2) + [DEX]`."""
    if (number := fraction(formula)) is not None:
        return number
    known = {key.upper(): draft.abilities.get(one) for key, one in SHORT_ABILITIES.items()}
    known |= {"PROF": draft.proficiency, "LVL": draft.level}
    text = re.sub(r"\[(\w+)\]", lambda name: f"({known.get(name[1])})", plain_signs(formula.word))
    if _ARITHMETIC.fullmatch(text):
        with suppress(SyntaxError, ValueError, TypeError, ArithmeticError):
            return max(-_LARGEST, min(_LARGEST, _worked_out(ast.parse(text, mode="eval").body)))
    return None


def _worked_out(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(number) | float(number)):
            return number
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_worked_out(operand))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_worked_out(left), _worked_out(right))
        case ast.Call(ast.Name(name), arguments):
            return _FUNCTIONS[name](*map(_worked_out, arguments))
    raise ValueError


class Bonuses:
    """Those that are in force, by their target."""

    def __init__(self, sheet: Node, draft: Draft, remarks: Remarks) -> None:
        self._draft = draft
        self._remarks = remarks
        self._by_target: defaultdict[str, list[Node]] = defaultdict(list)
        self._asked: set[str] = set()
        effects = {effect["id"].word: effect for effect in sheet["effects"]}
        attuned = {slot["id"].word for slot in sheet["attunementsList"] if slot["checked"]}
        listed = [*sheet["bonuses"]]
        listed += [bonus for key in SHORT_ABILITIES for bonus in sheet[f"stats.{key}.bonuses"]]
        if len(listed) > LIST_MEMBERS:
            raise FileTooComplex
        for bonus in {one["id"].word or at: one for at, one in enumerate(listed)}.values():
            kind, owner = bonus["source.kind"].word, bonus["source.refId"].word
            effect = effects.get(owner, Node()) if kind == "effect" else Node()
            off = kind == "attunement" and owner not in attuned
            target = bonus["target"].word
            if off or bonus["disabled"] or effect["disabled"] or not _BEARS_ON_ROLLS.match(target):
                continue
            if kind in ("spell", "condition") or effect["ends"] or bonus["duration"]:
                remarks.add(PassingEffect(_label(bonus)))
            elif condition := bonus["conditional.key"].word:
                remarks.add(OnlySometimes(_label(bonus), _mode(bonus), excerpt(condition)))
            else:
                self._by_target[target].append(bonus)

    def _of(self, targets: tuple[str, ...]) -> list[Node]:
        self._asked.update(targets)
        return [bonus for target in targets for bonus in self._by_target.get(target, ())]

    def number(self, start: float, *targets: str) -> float:
        for bonus in sorted(self._of(targets), key=_priority):
            mode, written = _mode(bonus), bonus["value" if bonus["expr"].blank else "expr"]
            if mode in ("advantage", "disadvantage"):
                continue
            amount = evaluate(written, self._draft)
            if amount is None or mode not in _MODES:
                detail = written.word if mode in _MODES else mode
                self._remarks.add(NotCounted(_label(bonus), excerpt(detail) or "…"))
            else:
                start = changed(start, mode, amount)
        return start

    def modes(self, *targets: str) -> set[str]:
        return set(map(_mode, self._of(targets)))

    def report_unread(self) -> None:
        for target, bonuses in self._by_target.items():
            for bonus in () if target in self._asked else bonuses:
                self._remarks.add(NotCounted(_label(bonus), excerpt(target)))


def _label(bonus: Node) -> Term:
    return Term(excerpt((bonus["label"] or bonus["source.label"] or bonus["target"]).word))


def _mode(bonus: Node) -> str:
    return bonus["mode"].word or ("set" if bonus["kind"].word == "override" else "add")


def _priority(bonus: Node) -> int:
    mode, own = _mode(bonus), bonus["priority"].number
    return own if own is not None else 10 * (_MODES.index(mode) + 1) if mode in _MODES else 0
