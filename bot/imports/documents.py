"""An upload as text and as JSON."""

import json
import json.scanner
import re
import sys
from collections import Counter

from bot.imports.limits import (
    FILE_MEGABYTES,
    JSON_KEYS,
    JSON_MEMBERS,
    JSON_VALUES,
    MEGABYTE,
    NESTING,
    FileTooComplex,
    NestedTooDeep,
    check_size,
    weight_of,
)
from bot.imports.remarks import Remark, Remarks
from bot.imports.text import NotText, decode
from bot.rules.typed.vocabulary import Words
from bot.rules.values import Refusal

_CODE_PAGES = Words("files")["code page"]
_PREAMBLE = re.compile(r"(?:\s*+(?:```|//)[^\n]*+\n){0,20}\s*+")
_ENDING = re.compile(r"\s*+(?:```\s*+)?")
# A list's first line may open with a bracket too: `[Trap] Darts`, `[[/r 1d4]] bats`.
_JSON_START = re.compile(
    r"""(?:\{\s*+["'}]|\[\s*+(?:[{"]|\[\s*+[\[\]{"]|[\d\s,]*+\]\s*+(?:```\s*+)?\Z))"""
)


class EmptyFile(Refusal):
    pass


class BrokenJson(Refusal):
    line: int
    column: int


class EncodingGuessed(Remark):
    encoding: str


class WithRepeatedKey(dict[str, object]):
    """An object that gave a key twice. It has the last of the values."""

    __slots__ = ("key",)
    key: str


def read_text(data: bytes, remarks: Remarks | None = None) -> str:
    """A code page can be guessed wrong, so one is tried only where a remark can say so."""
    check_size(len(data))
    text, guess = decode(data, _CODE_PAGES if remarks else ())
    if text.startswith("{\\rtf"):
        raise NotText
    if not text or text.isspace():
        raise EmptyFile
    if guess and remarks:
        remarks.add(EncodingGuessed(guess.upper()))
    return text


def is_json(text: str) -> bool:
    return _JSON_START.match(text, _start(text)) is not None


def _start(text: str) -> int:
    """JSON that was copied from a chat comes in a code fence, or under a comment."""
    preamble = _PREAMBLE.match(text)
    assert preamble is not None
    return preamble.end()


def read_json(data: bytes, remarks: Remarks | None = None) -> object:
    return parse_json(read_text(data, remarks))


def parse_json(text: str) -> object:
    if weight_of(text) > JSON_VALUES:
        raise FileTooComplex
    try:
        document, end = _Parser().raw_decode(text, _start(text))
        if (ending := _ENDING.match(text, end)) and ending.end() < len(text):
            raise json.JSONDecodeError("Extra data", text, ending.end())
    except json.JSONDecodeError as error:
        raise BrokenJson(error.lineno, error.colno) from None
    except RecursionError:
        raise NestedTooDeep from None
    except ValueError:  # A number of thousands of digits.
        raise FileTooComplex from None
    _check_nesting(document)
    return document


class _Parser(json.JSONDecoder):
    """With the library's scanner in Python, since the one in C gives no other thread a turn."""

    def __init__(self) -> None:
        super().__init__(strict=False, object_pairs_hook=_object)
        self.memo, self.parse_string = _Keys(), _string
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]


class _Keys(dict[str, str]):
    """The scanner keeps one copy of each key here."""

    met = 0

    def setdefault(self, key: str, default: str, /) -> str:
        self.met += 1
        if len(self) > JSON_KEYS or self.met > JSON_MEMBERS:
            raise FileTooComplex
        return super().setdefault(key, default)


def _string(text: str, start: int, strict: bool) -> tuple[str, int]:
    """One emoji makes it four times its size in the file, and a reader may parse it in turn."""
    found, end = json.decoder.scanstring(text, start, strict)  # type: ignore[attr-defined]
    if sys.getsizeof(found) > FILE_MEGABYTES * MEGABYTE:
        raise FileTooComplex
    return found, end


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        found = WithRepeatedKey(found)
        found.key = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return found


def _check_nesting(document: object) -> None:
    level = [document]
    for _ in range(NESTING + 1):
        nests = [value for value in level if isinstance(value, dict | list)]
        if not nests:
            return
        level = [
            value for nest in nests for value in (nest.values() if isinstance(nest, dict) else nest)
        ]
    raise NestedTooDeep
