"""What a member filled into a form or picked from a menu."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from bot.rules.typed.reading import read_number

E = TypeVar("E", bound=StrEnum)


class Answers:
    """A field that was left empty, or that the form left out, reads as None."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._fields = dict(_fields(data.get("components", ())))
        self.picked: str = next(iter(data.get("values", ())), "")
        """The choice in a menu on a message."""

    def has(self, name: str) -> bool:
        return name in self._fields

    def many(self, name: str) -> list[str]:
        return self._fields.get(name, [])

    def text(self, name: str) -> str | None:
        return next((value for value in self.many(name) if value.strip()), None)

    def number(self, name: str) -> int | None:
        text = self.text(name)
        return None if text is None else read_number(text)

    def flag(self, name: str) -> bool | None:
        text = self.text(name)
        return None if text is None else text == "yes"

    def edges_and_banes(self) -> tuple[int, int]:
        """The answer to an `edges_field`."""
        return divmod(self.number("edges") or 0, 10)

    def choice(self, name: str, kind: type[E]) -> E | None:
        return next((member for member in kind if member == self.text(name)), None)


def _fields(components: Any) -> Iterator[tuple[str, list[str]]]:  # noqa: ANN401
    for label in components:
        field = label.get("component")
        if field is not None:
            yield field["custom_id"], field.get("values") or [field.get("value") or ""]
