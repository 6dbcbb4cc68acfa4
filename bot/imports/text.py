"""Bytes as text, for uploads and for `.env` alike."""

import re
from collections.abc import Sequence

from bot.rules.values import Refusal

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_DECLARED = re.compile(rb"charset|coding", re.IGNORECASE)
"""chardet would believe a pasted `<meta charset>`, or a comment, over the bytes themselves."""
_HEAD = 65_536
"""It looks for one only near the start."""


class NotText(Refusal):
    """A picture, a PDF or another known kind of file."""


class UnknownEncoding(Refusal):
    pass


class DamagedText(Refusal):
    line: int


def decode(data: bytes, code_pages: Sequence[str] = ()) -> tuple[str, str | None]:
    """The text with plain line endings, and its code page if it has one, which is a guess."""
    import chardet  # With its models it takes 25 MB, and a process may never meet a file.

    found = chardet.detect(
        _DECLARED.sub(b"", data[:_HEAD]) + memoryview(data)[_HEAD:],
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, *code_pages),
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if (encoding := found["encoding"]) is None:
        raise UnknownEncoding if found["mime_type"] == "application/octet-stream" else NotText
    try:
        text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise DamagedText(data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise DamagedText(text.count("\n", 0, text.index("\0")) + 1)
    text = text.lstrip("\ufeff")
    # cmd's `copy` ends a file with Ctrl-Z.
    return text.replace("\x1a", ""), None if encoding in _UNICODE else encoding
