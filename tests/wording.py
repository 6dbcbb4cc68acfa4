"""The bot's words by their keys in bot/locales, for tests in which the wording is not the point.

    await gm.tap(label("button-undo"))
    assert says("already-acted", hero="Val") in answer.refusal
    assert "**Val** · " + says("deed-pass") in answer.public

Fixed phrases, numbers and working, plurals and escaping are the point, and are written out.
"""

import re
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.numbers import format_decimal
from fluent.syntax import ast, parse

LOCALES = Path(__file__).parents[1] / "bot" / "locales"
ANYTHING = "[^\n]*?"


class Phrase:
    """Found in a `Text`, as whole words. Adding a string or another phrase makes a longer one."""

    def __init__(self, regex):
        self.regex = regex

    def __add__(self, other):
        return Phrase(self.regex + _regex(other))

    def __radd__(self, other):
        return Phrase(_regex(other) + self.regex)

    def __repr__(self):
        return "<" + self.regex.replace(ANYTHING, "…").replace("\\", "") + ">"

    def found_in(self, text):
        between_words = r"(?:(?<!\w)|(?!\w))"
        return re.findall(between_words + self.regex + between_words, text)


class Text(str):
    """What the bot said, in which a `Phrase` is looked for as a string is."""

    __slots__ = ()

    def __contains__(self, part):
        return bool(part.found_in(self)) if isinstance(part, Phrase) else super().__contains__(part)

    def count(self, part):
        return len(part.found_in(self)) if isinstance(part, Phrase) else super().count(part)


class Reading(NamedTuple):
    """A message with one variant chosen at each of its selectors."""

    parts: tuple = ()
    """Strings and phrases, with None for a variable that was left out."""
    pinned: frozenset = frozenset()


class Catalogue:
    def __init__(self, language, source=None):
        self.language = language
        self._source = source

    def says(self, key, /, **variables):
        """The message. A variable that is given must be in it as shown, or choose its variant.

        One that is left out matches anything within a line.
        """
        readings = self._readings_with(key, variables)
        for reading in readings:
            if not re.search(r"\w", "".join(str(part) for part in reading.parts if part)):
                raise ValueError(f"{key} has no words of its own, so give its variables")
        options = ("".join(map(_regex, reading.parts)) for reading in readings)
        return Phrase(f"(?:{'|'.join(options)})")

    def label(self, key, /, **variables):
        """The exact text of a button, a menu or a choice, which starts with a capital."""
        reading, *others = self._readings_with(key, variables)
        if others or None in reading.parts:
            raise ValueError(f"The label {key} needs all of its variables")
        text = "".join(reading.parts)
        return text[0].upper() + text[1:]

    def _readings_with(self, key, variables):
        pattern = _patterns(self.language, self._source)[key]
        readings = [one for one in self._read(pattern, variables) if one.pinned == set(variables)]
        if not readings:
            raise ValueError(f"No variant of {key} has all of {sorted(variables)}")
        return readings

    def _read(self, node, variables):
        match node:
            case ast.Pattern():
                return [
                    Reading(
                        tuple(part for one in chosen for part in one.parts),
                        frozenset().union(*(one.pinned for one in chosen)),
                    )
                    for chosen in product(*(self._read(one, variables) for one in node.elements))
                ]
            case ast.TextElement():
                return [Reading((node.value,))]
            case ast.StringLiteral():
                return [Reading((node.parse()["value"],))]
            case ast.Placeable():
                return self._read(node.expression, variables)
            case ast.MessageReference():
                key = node.id.name + (f".{node.attribute.name}" if node.attribute else "")
                return self._read(_patterns(self.language, self._source)[key], variables)
            case ast.VariableReference(id=ast.Identifier(name=name)) if name in variables:
                return [Reading((self._shown(variables[name]),), frozenset([name]))]
            case ast.VariableReference():
                return [Reading((None,))]
            case ast.SelectExpression(selector=ast.VariableReference(id=ast.Identifier(name=name))):
                if name not in variables:
                    return [r for one in node.variants for r in self._read(one.value, variables)]
                chosen = self._read(self._variant(node, variables[name]).value, variables)
                return [one._replace(pinned=one.pinned | {name}) for one in chosen]
        raise NotImplementedError(type(node).__name__)

    def _shown(self, value):
        return format_decimal(value, locale=self.language) if isinstance(value, int) else value

    def _variant(self, selection, value):
        keys = {str(value)}
        if isinstance(value, int):
            keys.add(Locale(self.language).plural_form(value))
        fitting = (
            one
            for one in selection.variants
            if (getattr(one.key, "name", None) or one.key.value) in keys
        )
        return next(fitting, None) or next(one for one in selection.variants if one.default)


def _regex(part):
    if part is None:
        return ANYTHING
    return part.regex if isinstance(part, Phrase) else re.escape(part)


@cache
def _patterns(language, source):
    files = sorted((LOCALES / language).rglob("*.ftl"))
    source = source or "\n".join(file.read_text("utf-8") for file in files)
    patterns = {}
    for entry in parse(source, with_spans=False).body:
        if isinstance(entry, ast.Message):
            patterns |= {entry.id.name: entry.value} if entry.value else {}
            patterns |= {f"{entry.id.name}.{one.id.name}": one.value for one in entry.attributes}
    return patterns


english, russian = Catalogue("en"), Catalogue("ru")
says, label = english.says, english.label
AN_EDGE, A_BANE = says("edge-count", count=1), says("bane-count", count=1)
