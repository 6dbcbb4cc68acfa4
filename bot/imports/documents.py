"""An upload as text and as JSON."""

import json
import re

from bot.imports.limits import JSON_VALUES, NESTING, FileTooComplex, NestedTooDeep, check_size
from bot.imports.remarks import Remark, Remarks
from bot.imports.text import NotText, decode
from bot.rules.typed.vocabulary import Words
from bot.rules.values import Refusal

_CODE_PAGES = Words("files")["code page"]
_PREAMBLE = re.compile(r"(?:\s*+(?:```|//)[^\n]*+\n){1,20}")
# A list's first line may open with a bracket too: `[Trap] Darts`, `[[/r 1d4]] bats`.
_JSON_START = re.compile(r"""\s*+(?:\{\s*+["'}]|\[\s*+(?:[{"]|\[\s*+[\[\]{"]|[\d\s,]*+\]\s*+\Z))""")


class EmptyFile(Refusal):
    pass


class BrokenJson(Refusal):
    line: int
    column: int


class EncodingGuessed(Remark):
    encoding: str


def read_text(data: bytes, remarks: Remarks | None = None) -> str:
    """A code page can be guessed wrong, so one is tried only where a remark can say so."""
    check_size(len(data))
    text, guess = decode(data, _CODE_PAGES if remarks else ())
    if text.startswith("{\\rtf"):
        raise NotText
    if not text.strip():
        raise EmptyFile
    if guess and remarks:
        remarks.add(EncodingGuessed(guess.upper()))
    return text


def is_json(text: str) -> bool:
    return _JSON_START.match(_unwrapped(text)) is not None


def _unwrapped(text: str) -> str:
    """JSON that was copied from a chat comes in a code fence, or under a comment."""
    preamble = _PREAMBLE.match(text)
    if preamble is None:
        return text
    return "\n" * preamble[0].count("\n") + text[preamble.end() :].rstrip().removesuffix("```")


def read_json(data: bytes, remarks: Remarks | None = None) -> object:
    return parse_json(read_text(data, remarks))


def values_in(text: str) -> int:
    return sum(map(text.count, ",[{"))


def parse_json(text: str) -> object:
    if values_in(text) > JSON_VALUES:
        raise FileTooComplex
    try:
        # Other threads get a turn only when the parser calls back into Python.
        document: object = json.loads(_unwrapped(text), strict=False, object_hook=lambda it: it)
    except json.JSONDecodeError as error:
        raise BrokenJson(error.lineno, error.colno) from None
    except RecursionError:
        raise NestedTooDeep from None
    except ValueError:  # A number of thousands of digits.
        raise FileTooComplex from None
    _check_nesting(document)
    return document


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
