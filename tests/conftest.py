import asyncio
import gc
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import pytest

# Or a failed `shows` would not print what it looked for, and in what.
pytest.register_assert_rewrite("tests.play.stage", "tests.wire.audit", "tests.wire.trial")

POSTGRES = os.environ.get("SANDGLASS_TEST_POSTGRES")
"""A server that the tests may write to, as postgresql://user@host:port/database."""


def pytest_collection_modifyitems(config, items):
    if "installed" not in config.option.markexpr:
        skip = pytest.mark.skip(reason="installing needs uv and the network: pass `-m installed`")
        for item in items:
            if item.get_closest_marker("installed"):
                item.add_marker(skip)


def pytest_collection_finish():
    """Or the garbage collector goes over every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def database_url(tmp_path):
    """An empty database: a SQLite file, or a schema on SANDGLASS_TEST_POSTGRES if that is set."""
    if POSTGRES:
        with fresh_schema() as url:
            yield url
    else:
        yield f"sqlite:///{tmp_path / 'sandglass.db'}"


@pytest.fixture
def postgres_url():
    """An empty PostgreSQL schema. Mark the test `postgres`, so that CI runs it with a server."""
    if not POSTGRES:
        pytest.skip("SANDGLASS_TEST_POSTGRES names no server, so storage is tried on SQLite alone")
    with fresh_schema() as url:
        yield url


@pytest.fixture(scope="session")
def reference():
    """The folder of outside samples and Discord's API description."""
    folder = os.environ.get("SANDGLASS_REFERENCE")
    if not folder:
        pytest.skip("SANDGLASS_REFERENCE names no folder of reference files")
    return Path(folder)


@contextmanager
def fresh_schema():
    name = f"test_{uuid4().hex}"
    on_postgres(f"CREATE SCHEMA {name}")
    try:
        yield f"{POSTGRES}{'&' if '?' in POSTGRES else '?'}search_path={name}"
    finally:
        on_postgres(f"SET lock_timeout = '10s'; DROP SCHEMA {name} CASCADE")


def on_postgres(statement):
    import asyncpg

    async def execute():
        connection = await asyncpg.connect(POSTGRES)
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    # In a thread, so that the test's own event loop is left alone.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, execute()).result()
