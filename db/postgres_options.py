"""The options of a PostgreSQL URL, which are libpq's and others', put as asyncpg takes them.

asyncpg sends the server every option that it doesn't know, and a pooler may ignore those.
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from db.errors import BadUrl

# They tune another client, and ask for no protection.
_HINTS = {
    *("pgbouncer", "supa", "connection_limit", "pool_timeout", "uselibpqcompat"),
    *("statement_cache_size", "prepared_statement_cache_size", "fallback_application_name"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("load_balance_hosts", "sslcompression", "sslsni"),
}
# What asyncpg can't do, with the values that don't ask for it.
_BEYOND_US: Mapping[str, tuple[str, ...]] = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "requiressl": ("0",),
    **dict.fromkeys(("require_auth", "requirepeer", "sslcrldir", "hostaddr"), ()),
}
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
# asyncpg reads these only when it builds the TLS context itself.
_NEED_A_ROOT_FILE = (
    *("sslcert", "sslkey", "sslcrl"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
)


@dataclass(frozen=True, slots=True)
class Options:
    query: str = field(repr=False)
    """What is left for asyncpg."""
    search_path: str | None
    connect_seconds: int | None
    system_roots: bool
    """The server's certificate and name are checked against the system's roots."""
    asks_for_binding: bool


def read_options(query: str) -> Options:
    try:
        pairs = parse_qsl("&".join(filter(None, query.split("&"))), strict_parsing=True)
    except ValueError:
        raise BadUrl("After its ?, a PostgreSQL URL takes name=value, joined by &.") from None
    given = {name: value for name, value in pairs if name not in _HINTS}
    if "schema" in given:
        given.setdefault("search_path", given.pop("schema"))
    if "ssl" in given:
        given["sslmode"] = _stricter(given.pop("ssl"), given.get("sslmode", "disable"))
    if binding := _setting(given, "channel_binding", "PGCHANNELBINDING") == "require":
        # Both keep out a server that only poses as ours, and asyncpg has only this one.
        given.pop("channel_binding", None)
        _verify_fully(given, "channel_binding=require")
    for name, harmless in _BEYOND_US.items():
        if name in given and given.pop(name) not in harmless:
            raise BadUrl(
                f"Sandglass can't do what {name} asks in the PostgreSQL URL. Remove it; "
                "sslmode=verify-full makes sure of the server."
            )
    seconds = given.pop("connect_timeout", "0")
    if not seconds.isdecimal() or len(seconds) > 6:
        raise BadUrl("In the PostgreSQL URL, connect_timeout must be a whole number of seconds.")
    system_roots, search_path = _takes_system_roots(given), given.pop("search_path", None)
    return Options(urlencode(given), search_path, int(seconds) or None, system_roots, binding)


def _setting(given: Mapping[str, str], name: str, variable: str) -> str | None:
    return given.get(name) or os.environ.get(variable)


def _stricter(ssl: str, sslmode: str) -> str:
    """An unknown mode wins, so that it is refused."""
    modes = ({"true": "require", "false": "disable"}.get(ssl, ssl), sslmode)
    return max(modes, key=lambda mode: (*_MODES, mode).index(mode))


def _verify_fully(given: dict[str, str], demand: str) -> None:
    if given.get("sslmode") == "disable":
        raise BadUrl(f"In the PostgreSQL URL, sslmode=disable contradicts {demand}. Remove one.")
    given["sslmode"] = "verify-full"


def _takes_system_roots(given: dict[str, str]) -> bool:
    root = _setting(given, "sslrootcert", "PGSSLROOTCERT")
    if root == "system":
        _verify_fully(given, "sslrootcert=system")
    elif root or _setting(given, "sslmode", "PGSSLMODE") != "verify-full" or _has_own_root():
        return False
    for name in _NEED_A_ROOT_FILE:
        if name in given:
            raise BadUrl(f"With {name}, the PostgreSQL URL needs sslrootcert= and a file's path.")
    return True


def _has_own_root() -> bool:
    return os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH110, PTH111
