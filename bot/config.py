"""The operator's settings, from the environment and then from `.env`."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bot.imports.text import decode
from bot.rules.values import Refusal
from db.errors import BadUrl
from db.location import PostgresServer, locate
from db.rows import Shards

NAMES = (
    "DISCORD_TOKEN",
    "DISCORD_PROXY",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "MEMBER_RATE",
    "MONITORING_PORT",
    "MONITORING_HOST",
)
SHARED_NAMES = ("HTTPS_PROXY", "NO_PROXY")
"""Other programs read these too, and the environment may have them in lower case."""
MOST_SHARDS = 4096
PORTAL = "https://discord.com/developers/applications"

# Notepad adds `.txt`, and Explorer hides it.
_FILES = (".env", ".env.txt")
_LARGEST_FILE = 1 << 20
_SAVE_AS_UTF8 = "save it again as UTF-8: PowerShell's >> can leave two encodings in one file."
# dotenv reads the \n and \t of a quoted Windows path as escapes, so it never sees a backslash.
_BACKSLASH = "\ue000"
_AS_TYPED = str.maketrans(
    {"\\": _BACKSLASH, "\u00a0": " ", "\u202f": " "}
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")
)
# `set A=b` from a batch file, `$env:A = "b"` from PowerShell, and the quotes that cmd's echo keeps.
_SHELL_WORD = re.compile(r"^\s*(?:set\s+|\$env:)", re.IGNORECASE)
_QUOTED_LINE = re.compile(r"""^\s*(["'])(\w+=.*)\1\s*$""")
_SHARD_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


class BadSetting(Exception):
    """The message names the setting and its fix, and holds no secret."""


@dataclass(frozen=True, slots=True)
class Config:
    token: str | None = field(repr=False)
    database_url: str = field(repr=False)
    shards: Shards
    member_rate: int | None
    """None leaves the bot's own limit."""
    monitoring_port: int | None
    monitoring_host: str
    env_file: Path | None
    proxy_settings: Mapping[str, str] = field(repr=False)
    """As typed: a proxy that the bot can't use must not stop a backup."""


def load_config() -> Config:
    file = next((Path.cwd() / name for name in _FILES if Path(name).is_file()), None)
    written = _read_settings(file) if file else {}
    values = written | {name: text for name in NAMES if (text := os.environ.get(name, "").strip())}
    for name in SHARED_NAMES:
        if text := os.environ.get(name.lower(), "").strip() or os.environ.get(name, "").strip():
            values[name] = text
    _refuse_misspelt(values)
    database_url = values.get("DATABASE_URL") or _default_database_url()
    try:
        location = locate(database_url)
    except BadUrl as error:
        raise BadSetting(f"DATABASE_URL: {error}") from None
    shards = _shards(values)
    if len(shards.ids) < shards.count and not isinstance(location, PostgresServer):
        raise BadSetting(
            "SHARD_IDS splits the bot over processes, and only one process can use a SQLite file. "
            "Remove SHARD_IDS, or set DATABASE_URL to a PostgreSQL database."
        )
    return Config(
        token=_token(values),
        database_url=database_url,
        shards=shards,
        member_rate=_number(values, "MEMBER_RATE", 1, 1_000_000_000),
        monitoring_port=_number(values, "MONITORING_PORT", 1, 65535),
        monitoring_host=values.get("MONITORING_HOST", "127.0.0.1"),
        env_file=file,
        proxy_settings={name: text for name, text in values.items() if name.endswith("_PROXY")},
    )


def _read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(_LARGEST_FILE + 1)
        if len(data) > _LARGEST_FILE:
            raise BadSetting(f"{file} is over 1 MB, too large for a file of settings.")
        # One code page only: a path has too few letters to tell several apart.
        return decode(data, ["cp1251"])[0]
    except OSError as error:
        raise BadSetting(f"Can't read {file}: {error.strerror}.") from None
    except Refusal:
        raise BadSetting(f"{file} can't be read as text. Open it and {_SAVE_AS_UTF8}") from None


def _read_settings(file: Path) -> dict[str, str]:
    """Names in upper case. An empty value counts as none, and a later line wins."""
    values = {}
    for number, line in enumerate(_read_text(file).translate(_AS_TYPED).splitlines(), start=1):
        plain = _QUOTED_LINE.sub(r"\2", _SHELL_WORD.sub("", line))
        for binding in parse_stream(io.StringIO(plain)):
            name = binding.key or ""
            if binding.error or not name.isascii() or (name and binding.value is None):
                raise BadSetting(
                    f"Line {number} of {file} is not a setting. Write NAME=value, with the name "
                    "in Latin letters and any quotes closed, or start the line with #. "
                    f"If the file looks right, {_SAVE_AS_UTF8}"
                )
            if name and (value := (binding.value or "").strip()):
                values[name.upper()] = value.replace(_BACKSLASH, "\\")
    return values


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('sandglass', appauthor=False) / 'sandglass.db'}"


def _refuse_misspelt(values: Mapping[str, str]) -> None:
    """A misspelt DATABASE_URL would quietly start the bot on an empty database."""
    for name in sorted(values.keys() - set(NAMES)):
        for meant in get_close_matches(name, NAMES, n=1, cutoff=0.85):
            if meant not in values:
                raise BadSetting(f"There is no setting {name}. Did you mean {meant}?")


def _token(values: Mapping[str, str]) -> str | None:
    # cmd's `set` and Docker's --env-file keep quotes, and other libraries want "Bot " in front.
    token = values.get("DISCORD_TOKEN", "").strip("\"'<> ").removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise BadSetting(
            "DISCORD_TOKEN has a space or a letter that no token has. Copy it again from the "
            f"Bot page of your application at {PORTAL}."
        )
    return token or None


def _number(values: Mapping[str, str], name: str, least: int, most: int) -> int | None:
    if (text := values.get(name)) is None:
        return None
    if not re.fullmatch(r"[0-9]{1,10}", text) or not least <= int(text) <= most:
        raise BadSetting(f"{name} must be a whole number from {least} to {most}.")
    return int(text)


def _shards(values: Mapping[str, str]) -> Shards:
    count = _number(values, "SHARD_COUNT", 1, MOST_SHARDS)
    if (typed := values.get("SHARD_IDS")) is None:
        return Shards(count or 1, tuple(range(count or 1)))
    if count is None:
        raise BadSetting("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes.")
    ids: set[int] = set()
    ranges = re.sub(r"\s*[-–]\s*", "-", typed).strip("[],; ")
    for part in re.split(r"[,;\s]+", ranges):
        match = _SHARD_RANGE.fullmatch(part)
        if match is None or not int(match[1]) <= int(match[2] or match[1]) < count:
            raise BadSetting(f"SHARD_IDS must list shards from 0 to {count - 1}, as in 0,1 or 0-3.")
        ids.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return Shards(count, tuple(sorted(ids)))
