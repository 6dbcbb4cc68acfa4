"""Bytes as text and as JSON, however they were saved."""

import codecs
import json
import re

from bot.imports.limits import JSON_VALUES, NESTING, FileTooComplex, NestedTooDeep, check_size
from bot.rules.values import Refusal

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CYRILLIC = ("cp1251", "cp866", "koi8-r", "mac-cyrillic")
_COMMONEST_LETTERS = "оеаинтсрвлкмдпу"
_SAMPLE = 64 * 1024
_CONTROL = re.compile(r"[\x00-\x08]")
_PREAMBLE = re.compile(r"(?:\s*+(?:```|//)[^\n]*+\n){1,20}")
# A list's first line may open with a bracket too: `[Trap] Darts`, `[[/r 1d4]] bats`.
_JSON_START = re.compile(r"""\s*+(?:\{\s*+["'}]|\[\s*+(?:[{"]|\[\s*+[\[\]{"]|[\d\s,]*+\]\s*+\Z))""")


class EmptyFile(Refusal):
    pass


class NotText(Refusal):
    pass


class DamagedText(Refusal):
    line: int


class BrokenJson(Refusal):
    line: int
    column: int


def decode_text(data: bytes) -> str:
    """The file's text, with plain line endings and no byte order mark."""
    check_size(len(data))
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if _is_binary(data[:_SAMPLE].decode(encoding, "replace")):
            raise NotText from None
        raise DamagedText(data.count(b"\n", 0, error.start) + 1) from None
    # Old editors pad a file with NULs or end it with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if _is_binary(text):
        raise NotText
    if "\x00" in text:
        raise DamagedText(text.count("\n", 0, text.index("\x00")) + 1)
    if not text.strip():
        raise EmptyFile
    return text


def _is_binary(text: str) -> bool:
    return text.startswith(("%PDF-", "{\\rtf")) or len(_CONTROL.findall(text[:_SAMPLE])) > 2


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4.
    for high_bytes, encoding in ((data[1:_SAMPLE:2], "utf-16-le"), (data[:_SAMPLE:2], "utf-16-be")):
        if 2 * (high_bytes.count(0) + high_bytes.count(4)) > len(high_bytes):
            return encoding
    as_utf8 = data.decode("utf-8", "ignore")
    broken = len(data) - len(as_utf8.encode())
    if broken <= len(as_utf8) - len(as_utf8.encode("ascii", "ignore")):
        return "utf-8"
    return _code_page_of(data)


def _code_page_of(data: bytes) -> str:
    """Russian words are runs of high bytes; Western accents and dashes stand alone."""
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[first.start() if first else 0 :][:_SAMPLE]
    if not re.search(rb"[\x80-\xff]{3}|(?<![A-Za-z])[\xc0-\xff]{2}(?![A-Za-z])", sample):
        return "cp1252"

    def likeness(encoding: str) -> int:
        text = sample.decode(encoding, "replace")
        common = sum(map(text.lower().count, _COMMONEST_LETTERS))
        misspelt = len(re.findall(r"[а-я][А-Я]|[^\x00-\x7fА-яЁё«»–—‘’“”…№•\xa0]", text))
        # A few names are too little to overrule what Windows saves.
        return common - 2 * misspelt + (3 if encoding == _CYRILLIC[0] else 0)

    return max(_CYRILLIC, key=likeness)


def is_json(text: str) -> bool:
    return _JSON_START.match(_unwrapped(text)) is not None


def _unwrapped(text: str) -> str:
    """JSON that was copied from a chat comes in a code fence, or under a comment."""
    preamble = _PREAMBLE.match(text)
    if preamble is None:
        return text
    return "\n" * preamble[0].count("\n") + text[preamble.end() :].rstrip().removesuffix("```")


def read_json(data: bytes) -> object:
    return parse_json(decode_text(data))


def parse_json(text: str) -> object:
    if sum(map(text.count, ",[{")) > JSON_VALUES:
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
