"""The operator's settings, from the environment and then from `.env`."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from platformdirs import user_data_path

from bot.operating.advice import PORTAL
from bot.operating.env_file import UnreadableEnv, find_env_file, read_env_file
from db.errors import BadUrl
from db.location import PostgresServer, locate
from db.rows import Shards

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "MEMBER_RATE",
    "MONITORING_PORT",
    "MONITORING_HOST",
)
MOST_SHARDS = 4096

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


def load_config() -> Config:
    file = find_env_file(Path.cwd())
    try:
        written = read_env_file(file) if file else {}
    except UnreadableEnv as error:
        raise BadSetting(str(error)) from None
    values = written | {name: text for name in NAMES if (text := os.environ.get(name, "").strip())}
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
    )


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
