"""The one reader of database URLs."""

import os
import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote, urlsplit

from db.errors import BadUrl, Cause, Unavailable
from db.postgres_options import Options, read_options

_EXAMPLES = "Write sqlite:///path/to/sandglass.db or postgresql://user:password@host/database."
_SQLITE_OPTIONS = re.compile(r"\?(\w+=[^/?]*)$")
# They tune a driver, which the bot does for itself.
_SQLITE_HINTS = {"timeout", "check_same_thread", "cache"}
# An unescaped password spills into the other parts, and from there into messages.
_POSTGRES_PARTS = re.compile(r"([^@/?#]*@)?([^@/?#]*)(/[^@?#]*)?(?:\?([^@#]*))?(?:#[^@]*)?")


@dataclass(frozen=True, slots=True)
class SqliteFile:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    def require_writable(self) -> None:
        """SQLite also writes beside the file, so the folder counts too."""
        folder = next(folder for folder in self.path.parents if folder.exists())
        if self.path.is_dir() or not folder.is_dir():
            raise Unavailable(Cause.UNREACHABLE, "no file can be at that path")
        for path in (folder, self.path):
            if path.exists() and not os.access(path, os.W_OK):
                raise Unavailable(Cause.READ_ONLY, f"this user may not write to {path}")

    def create(self) -> None:
        """Makes the file if it is missing, for its owner's eyes only."""
        self.require_writable()
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)


@dataclass(frozen=True, slots=True)
class PostgresServer:
    login: str = field(repr=False)
    hosts: tuple[str, ...]
    path: str
    options: Options

    def __str__(self) -> str:
        """Without the user or the query, as either can hold a password."""
        return f"postgresql://{','.join(self.hosts)}{self.path}"

    @property
    def dsns(self) -> list[str]:
        query = self.options.query
        return [f"postgresql://{self.login}{host}{self.path}?{query}" for host in self.hosts]


Location = SqliteFile | PostgresServer


def locate(url: str) -> Location:
    scheme, _, rest = url.strip().partition("://")
    match scheme.lower().partition("+")[0]:
        case "sqlite" if scheme.lower() in ("sqlite", "sqlite+aiosqlite"):
            return _sqlite_file(rest)
        case "postgres" | "postgresql":
            return _postgres_server(rest)
    raise BadUrl(f"The database URL names neither SQLite nor PostgreSQL. {_EXAMPLES}")


def _sqlite_file(rest: str) -> SqliteFile:
    as_written, options = _sqlite_path(rest), _SQLITE_OPTIONS.search(rest)
    # The first release took the options for part of the name, and its games are in that file.
    if options is None or os.path.exists(as_written.path):  # noqa: PTH110
        return as_written
    for name in re.findall(r"(?:^|&)(\w+)=", options[1]):
        if name not in _SQLITE_HINTS:
            raise BadUrl(f"A SQLite URL can't have the option {name}. Remove it.")
    return _sqlite_path(rest[: options.start()])


def _sqlite_path(rest: str) -> SqliteFile:
    if not rest.startswith("/") or rest in ("/", "/:memory:"):
        raise BadUrl(f"A SQLite URL needs a file's path after three slashes. {_EXAMPLES}")
    try:
        return SqliteFile(Path(rest[1:]).expanduser().resolve())
    except (OSError, RuntimeError, ValueError):
        raise BadUrl(f"The SQLite URL holds no path that this system has. {_EXAMPLES}") from None


def _postgres_server(rest: str) -> PostgresServer:
    if find_spec("asyncpg") is None:
        raise BadUrl("PostgreSQL needs asyncpg. Install Sandglass with its `postgres` extra.")
    parts = _POSTGRES_PARTS.fullmatch(rest)
    if parts is None or not all(map(_is_host, parts[2].split(","))):
        raise BadUrl(
            "The PostgreSQL URL can't be read. Check the port, and in the password write "
            "%40 for @, %2F for /, %3F for ? and %23 for #."
        )
    login, hosts, path, query = parts.groups("")
    login = quote(login, safe="%:@", errors="surrogateescape")
    return PostgresServer(login, tuple(hosts.split(",")), path, read_options(query))


def _is_host(host: str) -> bool:
    try:
        return urlsplit(f"//{host}").port != 0
    except ValueError:
        return False
