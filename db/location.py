"""The one reader of database URLs."""

import os
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from db.errors import BadUrl, Cause, Unavailable

_EXAMPLES = "Write sqlite:///path/to/sandglass.db or postgresql://user:password@host/database."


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
    dsn: str = field(repr=False)

    def __str__(self) -> str:
        """Without the user or the query, as either can hold a password."""
        parts = urlsplit(self.dsn)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"


Location = SqliteFile | PostgresServer


def locate(url: str) -> Location:
    scheme, _, rest = url.strip().partition("://")
    match scheme.lower():
        case "sqlite" | "sqlite+aiosqlite":
            return _sqlite_file(rest)
        case "postgres" | "postgresql" | "postgresql+asyncpg":
            return _postgres_server(f"postgresql://{rest}")
    raise BadUrl(f"The database URL names neither SQLite nor PostgreSQL. {_EXAMPLES}")


def _sqlite_file(rest: str) -> SqliteFile:
    if not rest.startswith("/") or rest in ("/", "/:memory:"):
        raise BadUrl(f"A SQLite URL needs a file's path after three slashes. {_EXAMPLES}")
    try:
        return SqliteFile(Path(rest[1:]).expanduser().resolve())
    except (OSError, RuntimeError, ValueError):
        raise BadUrl(f"The SQLite URL holds no path that this system has. {_EXAMPLES}") from None


def _postgres_server(dsn: str) -> PostgresServer:
    if find_spec("asyncpg") is None:
        raise BadUrl("PostgreSQL needs asyncpg. Install Sandglass with its `postgres` extra.")
    try:
        parts = urlsplit(dsn)
        # An unescaped password spills into the other parts, and from there into messages.
        readable = parts.port != 0 and "@" not in parts.path + parts.query + parts.fragment
        readable = readable and parts.netloc.count("@") <= 1
    except ValueError:
        readable = False
    if not readable:
        raise BadUrl(
            "The PostgreSQL URL can't be read. Check the port, and in the password write "
            "%40 for @, %2F for /, %3F for ? and %23 for #."
        )
    return PostgresServer(dsn)
