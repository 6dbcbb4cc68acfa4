"""URLs in the shapes that hosts hand out, and poolers, against real servers on loopback."""

import asyncio
import socket
from urllib.parse import quote
from uuid import uuid4

import pytest
import pytest_asyncio
import trustme

from bot.operating.database_advice import about_database
from db.backups import back_up, move
from db.claims import claim
from db.errors import BadUrl, Cause, StoreError, Unavailable
from db.location import SqliteFile, locate
from db.rows import Shards
from db.store import Store
from db.upgrade import examine
from tests.db.steps import execute, locked, quietly, step
from tests.wire.load import Load
from tests.wire.postgres import PGBOUNCER, WITH_A_SERVER, own_pgbouncer, own_postgres
from tests.wire.trial import free_port, held

pytestmark = [*WITH_A_SERVER, pytest.mark.asyncio(loop_scope="module")]
with_pgbouncer = pytest.mark.skipif(PGBOUNCER is None, reason="pgbouncer is not installed")

PASSWORD = "hunter2 @/?#%41&+=:[é]"
ODD_PASSWORD = "hunter2[!$&'()*+,;=:] 100%"


@pytest.fixture(scope="module")
def roots(tmp_path_factory):
    folder, ours = tmp_path_factory.mktemp("roots"), trustme.CA()
    ours.cert_pem.write_to_path(folder / "ours.pem")
    trustme.CA().cert_pem.write_to_path(folder / "other.pem")
    return folder, ours.issue_cert("127.0.0.1")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server(roots):
    async with own_postgres(roots[1]) as server:
        for statement in (
            f"CREATE ROLE bot LOGIN PASSWORD '{PASSWORD}'",
            f"CREATE ROLE odd LOGIN PASSWORD $x${ODD_PASSWORD}$x$ IN ROLE bot",
            "CREATE SCHEMA bot AUTHORIZATION bot",
            "CREATE SCHEMA taken AUTHORIZATION bot CREATE TABLE settings (theirs int)",
        ):
            await execute(locate(server.url), statement)
        yield server


@pytest.fixture
def filled(server, roots, tmp_path, monkeypatch):
    """Fills in a URL. A leading `trusted` puts the server's root among the system's."""
    monkeypatch.setenv("HOME", str(tmp_path))

    def fill(url):
        root = "ours.pem" if url.startswith("trusted ") else "other.pem"
        monkeypatch.setenv("SSL_CERT_FILE", str(roots[0] / root))
        user, host = f"bot:{quote(PASSWORD, safe='')}", f"127.0.0.1:{server.port}"
        return url.removeprefix("trusted ").format(
            db=f"postgresql://{user}@{host}/postgres",
            user=user,
            host=host,
            port=server.port,
            roots=roots[0],
            closed=f"127.0.0.1:{free_port()}",
        )

    return fill


async def start_on(url):
    """What `sandglass run` asks of a database."""
    async with claim(locate(url), Shards()):
        store = await Store.open(url)
        try:
            await store.save_setting("tried", mark := uuid4().hex)
            assert await store.setting("tried") == mark
        finally:
            await store.close()


async def advice_on(url, attempt=start_on):
    with pytest.raises(StoreError) as refusal:
        await attempt(url)
    location = None if isinstance(refusal.value, BadUrl) else locate(url)
    advice = str(about_database(refusal.value, location))
    for unfit in ("hunter2", "restore", "Another"):
        assert unfit not in advice
    return advice


@pytest.mark.parametrize(
    "url",
    [
        "postgres://{user}@{host}/postgres",
        "{db}?sslmode=require&",
        "{db}?ssl=true",
        "trusted {db}?sslmode=require&channel_binding=require",
        "{db}?channel_binding=require&sslrootcert={roots}/ours.pem",
        "{db}?channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30",
        "trusted {db}?sslmode=verify-full",
        "trusted {db}?sslmode=verify-full&sslrootcert=system",
        "{db}?sslmode=verify-full&sslrootcert={roots}/ours.pem",
        "{db}?options=-c%20search_path%3Dbot&connect_timeout=15",
        "{db}?sslmode=require&supa=base-pooler.x&pgbouncer=true&connection_limit=1&schema=bot",
        "postgres://{user}@{closed},{host}/postgres?target_session_attrs=read-write",
        f"postgresql+psycopg://odd:{ODD_PASSWORD}@{{host}}/postgres?search_path=bot",
    ],
)
async def test_a_hosts_url_works(filled, url):
    await start_on(filled(url))


async def test_a_root_in_the_home_folder_is_the_only_one_trusted(filled, roots, tmp_path):
    (tmp_path / ".postgresql").mkdir()
    (root := tmp_path / ".postgresql" / "root.crt").symlink_to(roots[0] / "ours.pem")
    await start_on(filled("{db}?sslmode=verify-full"))
    root.unlink()
    root.symlink_to(roots[0] / "other.pem")
    assert "certificate" in await advice_on(filled("trusted {db}?sslmode=verify-full"))


async def test_a_silent_host_gives_way_to_the_next(filled):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hosts = f"127.0.0.1:{silent.getsockname()[1]},{{host}}"
        url = f"postgres://sandglass@{hosts}/postgres?connect_timeout=2&sslmode=disable"
        location = locate(filled(url))
        assert await execute(location, "SELECT 1") == [(1,)]


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("{db}?sslmode=require&channel_binding=require", "channel_binding=require is met by"),
        ("{db}?sslmode=disable&channel_binding=require", "sslmode=disable contradicts"),
        ("{db}?channel_binding=requre", "channel_binding"),
        ("{db}?sslmode=verify-full", "sslrootcert="),
        ("{db}?ssl=verify-full&sslmode=prefer", "sslrootcert="),
        ("{db}?sslrootcert=system", "sslrootcert="),
        ("trusted {db}?sslmode=verify-full&sslrootcert={roots}/other.pem", "sslrootcert="),
        ("trusted {db}?sslmode=verify-full&sslcrl={roots}/other.pem", "sslcrl"),
        ("trusted postgres://{user}@127.1:{port}/postgres?sslrootcert=system", "mismatch"),
        ("{db}?sslmode=verify-full&sslrootcert={roots}/none.pem", "files that the URL names"),
        ("{db}?sslmode=verify-ca", "root certificate file"),
        ("{db}?sslmode=disable", "no encryption"),
        ("{db}?sslmode=no-verify", "`sslmode` parameter must be one of"),
        ("{db}?gssencmode=require", "gssencmode"),
        ("{db}?require_auth=scram-sha-256", "require_auth"),
        ("{db}?connect_timeout=soon", "connect_timeout"),
        ("{db}?colour=red", '"colour"'),
        ("{db}?target_session_attrs=standby", "target_session_attrs"),
        ("{db}?search_path=missing", "CREATE SCHEMA"),
        ("{db}?options=-csearch_path%3Dmissing", "CREATE SCHEMA"),
        ("{db}?search_path=public", "permission denied for schema public"),
        ("{db}?search_path=taken", '"settings" already exists'),
        ("{db}_typo", '"postgres_typo" does not exist'),
        ("postgres://bot:hunter2@{host}/postgres", "password authentication failed"),
        ("postgres://bot@{host}/postgres", "password"),
        ("postgres://{user}@{closed}/postgres", "server is running"),
    ],
)
async def test_a_url_that_cannot_work_names_its_cause(filled, url, words):
    assert words in await advice_on(filled(url))


async def test_a_demand_in_the_environment_is_met_too(filled, monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert "channel_binding=require" in await advice_on(filled("{db}"))


async def test_every_command_names_a_missing_schema(filled, tmp_path):
    file = f"sqlite:///{tmp_path / 'file.db'}"
    await start_on(file)
    for attempt in (
        Store.open,
        lambda url: examine(locate(url)),
        lambda url: back_up(locate(url), SqliteFile(tmp_path / "backup.db"), quietly),
        lambda url: move(locate(file), locate(url), quietly),
    ):
        assert "CREATE SCHEMA" in await advice_on(filled("{db}?search_path=missing"), attempt)


@with_pgbouncer
async def test_a_bot_plays_through_pgbouncer_in_session_mode(server, tmp_path):
    await execute(locate(server.url), "CREATE SCHEMA pooled")
    async with own_pgbouncer(server, "pool_mode = session") as url, held(tmp_path) as trial:
        trial.url = f"{url}?search_path=pooled"
        await trial.start()
        parties = await trial.parties(3)
        async with Load(trial.discord, parties, seed=9) as load:
            await load.goes_on(60)
        await trial.settle()
        with pytest.raises(StoreError, match="Another Sandglass process"):
            await start_on(trial.url)
        assert await back_up(trial.location, SqliteFile(tmp_path / "backup.db"), quietly) == 3
        await trial.bot.kill()
        await trial.audit(parties)
        assert "hunter2" not in trial.bot.output

        async with claim(trial.location, Shards()):
            store = await Store.open(trial.url)
            async with locked(locate(f"{server.url}?search_path=pooled")):
                with pytest.raises(Unavailable) as fault:
                    await store.commit(step(1, 1))
            await store.close()
        assert fault.value.cause is Cause.LOCKED


@with_pgbouncer
@pytest.mark.parametrize(
    "settings",
    [
        ["pool_mode = transaction"],
        ["pool_mode = transaction", "server_round_robin = 1"],
        ["pool_mode = statement"],
    ],
    ids=" ".join,
)
async def test_another_mode_is_refused_by_name_before_any_lock_is_taken(server, settings):
    import asyncpg

    async with own_pgbouncer(server, *settings) as url:
        others = [await asyncpg.connect(url) for _ in range(2)]
        await asyncio.gather(*(other.execute("SELECT pg_sleep(0.1)") for other in others))
        for attempt in (start_on, Store.open, lambda url: examine(locate(url))):
            assert "transaction mode" in await advice_on(url, attempt)
        locks = "SELECT * FROM pg_locks WHERE locktype = 'advisory'"
        assert await execute(locate(server.url), locks) == []
        await asyncio.gather(*(other.close() for other in others))


@with_pgbouncer
async def test_a_pooler_with_no_room_or_no_taste_for_an_option_is_named(server):
    async with own_pgbouncer(server, "default_pool_size = 1") as url:
        assert "pool has room" in await advice_on(f"{url}?connect_timeout=1")
        assert "parameter: colour" in await advice_on(f"{url}?colour=red")
