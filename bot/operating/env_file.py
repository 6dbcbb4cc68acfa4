"""Reads `.env` as editors and shells really save it."""

import codecs
import io
import re
from pathlib import Path

from dotenv.parser import parse_stream

LARGEST = 1 << 20
# Notepad adds `.txt`, and Explorer hides it.
NAMES = (".env", ".env.txt")

# dotenv reads the \n and \t of a quoted Windows path as escapes, so it never sees a backslash.
_BACKSLASH = "\ue000"
_AS_TYPED = str.maketrans(
    {"\\": _BACKSLASH, "\u00a0": " ", "\u202f": " "}
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\0\x1a\u200b\u200e\u200f\ufeff", "")
)
# `set A=b` from a batch file, `$env:A = "b"` from PowerShell, and the quotes that cmd's echo keeps.
_SHELL_WORD = re.compile(r"^\s*(?:set\s+|\$env:)", re.IGNORECASE)
_QUOTED_LINE = re.compile(r"""^\s*(["'])(\w+=.*)\1\s*$""")
_UTF16_LETTER = re.compile(rb"[\t-~]\x00")


class UnreadableEnv(Exception):
    """The message names the line and never quotes it, as it may hold a token."""


def find_env_file(folder: Path) -> Path | None:
    return next((folder / name for name in NAMES if (folder / name).is_file()), None)


def read_env_file(file: Path) -> dict[str, str]:
    """Names in upper case. An empty value counts as none, and a later line wins."""
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST + 1)
    except OSError as error:
        raise UnreadableEnv(f"Can't read {file}: {error.strerror}.") from None
    if len(data) > LARGEST:
        raise UnreadableEnv(f"{file} is over 1 MB, too large for a file of settings.")
    values = {}
    for number, line in enumerate(_decode(data).translate(_AS_TYPED).splitlines(), start=1):
        plain = _QUOTED_LINE.sub(r"\2", _SHELL_WORD.sub("", line))
        for binding in parse_stream(io.StringIO(plain)):
            if binding.error or (binding.key and binding.value is None):
                raise UnreadableEnv(
                    f"Line {number} of {file} is not a setting. Write NAME=value, "
                    "with any quotes closed, or start the line with #."
                )
            if binding.key and (value := (binding.value or "").strip()):
                values[binding.key.upper()] = value.replace(_BACKSLASH, "\\")
    return values


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data.startswith(b"\0"):
        return data.decode("utf-16-be", errors="replace")
    if appended := _UTF16_LETTER.search(data):
        # PowerShell's >> appends UTF-16 to a file of any encoding.
        before, after = data[: appended.start()], data[appended.start() :]
        return _decode(before) + after.decode("utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # A few lines are too little to guess from. Notepad's "ANSI" on a Russian Windows is
        # the likeliest, and the others agree with it on everything but comments and paths.
        return data.decode("cp1251", errors="replace")
