"""Saying things in a table's language."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache, lru_cache

from bot.rules.caps import Cap
from bot.rules.typed.vocabulary import spell
from bot.rules.values import Language, Term, UserId, tagged_fields
from bot.views.catalogue import Argument, phrase
from bot.views.markup import Markup, escape, figure, join, mention, width


@cache
def key_of(kind: type) -> str:
    """`SkillAlreadyUsed` is worded by the message `skill-already-used`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", kind.__name__).lower()


def key_of_member(member: StrEnum) -> str:
    return f"{key_of(type(member))}-{member}"


@lru_cache(maxsize=None, typed=True)  # Members of two enums may be equal as strings.
def _name(member: StrEnum, language: Language) -> str:
    return phrase(language, key_of_member(member))


class Say:
    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, /, **arguments: Argument) -> Markup:
        """A message for Markdown. Arguments are escaped unless they are markup already."""
        for name, one in arguments.items():
            if isinstance(one, str):
                arguments[name] = escape(one)
        return Markup(phrase(self.language, key, arguments))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        """A message for a label, a form or a file name, where nothing is escaped."""
        return phrase(self.language, key, arguments)

    def term(self, term: Term) -> str:
        return spell(term, self.language)

    def name(self, member: StrEnum) -> str:
        """`Difficulty.EASY` is named by the message `difficulty-easy`."""
        return _name(member, self.language)

    def label(self, member: StrEnum) -> str:
        """With a capital, unless it is a die."""
        name = self.name(member)
        return name if name[1:].isdigit() else name[0].upper() + name[1:]

    def listing(self, items: Iterable[str], separator: str = ", ", most: int = 900) -> Markup:
        """As many items as fit in `most` characters, and the number of those that do not."""
        shown = list(map(escape, items))
        if width(whole := separator.join(shown)) + len(separator) <= most and all(shown):
            return Markup(whole)
        room = most
        for at, item in enumerate(shown):
            room -= width(item) + len(separator)
            if room < 0 and at:
                return join(separator, [*shown[:at], self("and-more", count=len(shown) - at)])
        return join(separator, shown)

    def duration(self, minutes: int) -> Markup:
        hours, minutes = divmod(minutes, 60)
        days, hours = divmod(hours, 24) if hours >= 48 else (0, hours)
        spans = (("duration-days", days), ("duration-hours", hours), ("duration-minutes", minutes))
        return join(" ", (self(key, count=count) for key, count in spans if count))

    def describe(self, event: object) -> Markup:
        """Word an event or a refusal by the message that is named after its class.

        Each field is a variable. Terms, members and enums are shown by name, and tuples as lists.
        For choosing between variants, `$field_count` is the length of a tuple, or 0 for an empty
        field and 1 for any other, and `$field_key` is an enum's value. A bool is `yes` or `no`.
        """
        kind: type = type(event)
        return self(key_of(kind), **dict(self._variables(kind, event)))

    def _variables(self, kind: type, event: object) -> Iterator[tuple[str, Argument]]:
        for field, tag in tagged_fields(kind):
            if field.startswith("_"):
                continue
            value = getattr(event, field)
            if isinstance(value, tuple):
                yield field, self.listing(self._listed(item, tag) for item in value)
            else:
                yield field, self._shown(value, tag)
            yield f"{field}_count", len(value) if isinstance(value, tuple) else int(bool(value))
            if isinstance(value, StrEnum):
                yield f"{field}_key", str(value)

    def _listed(self, item: object, tag: object) -> str:
        shown = self._shown(item, tag)
        return shown if isinstance(shown, str) else figure(shown)

    def _shown(self, value: object, tag: object) -> Argument:
        match value:
            case None:
                return ""
            case bool():
                return "yes" if value else "no"
            case int():
                return value
            case StrEnum():
                return self.name(value)
            case Cap():
                return self(f"cap-{value.name}")
            case str() if tag is UserId:
                return mention(UserId(value))
            case str():
                return self.term(Term(value)) if tag is Term else value
        raise TypeError(f"A {type(value).__name__} needs a narration of its own")
