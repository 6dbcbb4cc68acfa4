"""Connecting to PostgreSQL, directly or through a pooler, and why that failed."""

import asyncio
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import asyncpg  # type: ignore[import-untyped]
import truststore

from db.errors import Cause, Unavailable
from db.location import PostgresServer

CONNECT_SECONDS = 3
# A host may have to wake the database first.
PATIENT_CONNECT_SECONDS = 15
STATEMENT_SECONDS = 30

_BACKEND = "SELECT pg_backend_pid()"
_NEEDS_SESSIONS = (
    "Sandglass holds locks for as long as it runs. Use the direct URL, or the pooler's session "
    "mode: on Neon the host without -pooler, on Supabase port 5432."
)
_NEEDS_A_SCHEMA = "Run CREATE SCHEMA for it as this user, or correct search_path in the URL."
_NEEDS_A_ROOT = (
    "Use the host name that your provider gives, and if it has a root certificate of its own, "
    "download that and add sslrootcert=/path/to/it to the URL."
)
_BINDING = " Here channel_binding=require is met by checking the certificate."
_NEEDS_AN_ANSWER = (
    "Check the URL, that the server is running and lets this machine in, and that any pooler's "
    "pool has room for ten connections."
)
_NEEDS_A_LOGIN = "Check the URL's user, password and sslmode. In a password, write %25 for %."


async def connect(server: PostgresServer, *, lock_wait_ms: int | None) -> asyncpg.Connection:
    """With no `lock_wait_ms`, no statement has a time limit."""
    patient = lock_wait_ms is None
    with _explained(server), ExitStack() as on_failure:
        connection = await _open(
            server, patient, command_timeout=None if patient else STATEMENT_SECONDS
        )
        on_failure.callback(connection.terminate)
        async with asyncio.timeout(_seconds(server, patient)):
            await _set(
                connection, search_path=server.options.search_path, lock_timeout=lock_wait_ms
            )
        on_failure.pop_all()
        return connection


async def require_fit(server: PostgresServer) -> None:
    """Leaves nothing in a session, since a pooler in the wrong mode would hand it to others."""
    with _explained(server), ExitStack() as closing:

        async def session() -> asyncpg.Connection:
            connection = await _open(
                server, True, statement_cache_size=0, command_timeout=_seconds(server, True)
            )
            closing.callback(connection.terminate)
            return connection

        first = await session()
        # A pooler tells a client a process number of its own making.
        if (backend := await first.fetchval(_BACKEND)) != first.get_server_pid():
            second = await session()
            seen = [await one.fetchval(_BACKEND) for one in (first, second, second, first)]
            if seen[1] == backend or seen != [backend, seen[1], seen[1], backend]:
                raise _fault("it is behind a pooler in transaction mode", _NEEDS_SESSIONS)
        await _set(first, search_path=server.options.search_path)
        if await first.fetchval("SELECT current_schema()") is None:
            path = await first.fetchval("SHOW search_path")
            raise _fault(f"this user has no schema in its search_path, {path}", _NEEDS_A_SCHEMA)


def _seconds(server: PostgresServer, patient: bool) -> int:
    usual = PATIENT_CONNECT_SECONDS if patient else CONNECT_SECONDS
    return server.options.connect_seconds or usual


async def _open(server: PostgresServer, patient: bool, **arguments: object) -> asyncpg.Connection:
    """Host by host, as asyncpg would spend all the time on a first one that is silent."""
    arguments["timeout"] = _seconds(server, patient)
    arguments["server_settings"] = {"application_name": "sandglass"}
    if server.options.system_roots:
        arguments["ssl"] = trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trust.set_alpn_protocols(["postgresql"])
    *earlier, last = server.dsns
    for dsn in earlier:
        with suppress(
            OSError, asyncpg.CannotConnectNowError, asyncpg.TargetServerAttributeNotMatched
        ):
            return await asyncpg.connect(dsn, **arguments)
    return await asyncpg.connect(last, **arguments)


async def _set(connection: asyncpg.Connection, **settings: object) -> None:
    """Not at the start of the connection, where a pooler refuses them."""
    for name, value in settings.items():
        if value is not None:
            await connection.execute("SELECT set_config($1, $2, false)", name, str(value))


def _fault(detail: str, fix: str = "") -> Unavailable:
    return Unavailable(Cause.UNREACHABLE, detail.partition("\n")[0], fix)


@contextmanager
def _explained(server: PostgresServer) -> Iterator[None]:
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        why = getattr(error, "verify_message", error)
        fix = _NEEDS_A_ROOT + _BINDING * server.options.asks_for_binding
        raise _fault(f"its certificate is not trusted: {why}", fix) from None
    except (ssl.SSLError, FileNotFoundError, PermissionError, IsADirectoryError) as error:
        fix = "Check the files that the URL names, as in sslrootcert, and its sslmode."
        raise _fault(error.strerror or type(error).__name__, fix) from None
    except TimeoutError:
        raise _fault("it did not answer in time", _NEEDS_AN_ANSWER) from None
    except OSError as error:
        raise _fault(error.strerror or str(error)) from None
    except asyncpg.InvalidAuthorizationSpecificationError as error:
        raise _fault(str(error), _NEEDS_A_LOGIN) from None
    except asyncpg.TargetServerAttributeNotMatched:
        raise _fault("no host is what target_session_attrs asks for") from None
    except (asyncpg.PostgresError, asyncpg.ClientConfigurationError) as error:
        raise _fault(str(error)) from None
    except ValueError:
        raise _fault("a host or a port in the URL can't be read") from None
