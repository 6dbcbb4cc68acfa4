import asyncio
import gzip
import json
import sys
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from db.backups import back_up, copy, restore
from db.engines import maintenance_connection
from db.errors import BadUrl, NewerDatabase
from db.location import SqliteFile, locate
from db.schema import REVISION, metadata
from db.store import Store
from db.upgrade import MIGRATIONS
from tests.db.steps import contents, execute, pragma_of_writer, quietly


async def test_the_migrations_build_the_schema_that_the_code_expects(store):
    def differences(connection):
        for table in metadata.sorted_tables:
            key = inspect(connection).get_pk_constraint(table.name)
            assert key["constrained_columns"] == table.primary_key.columns.keys()
            assert key["name"] == f"pk_{table.name}"
        return compare_metadata(MigrationContext.configure(connection), metadata)

    async with maintenance_connection(store.location) as connection:
        assert await connection.run_sync(differences) == []


def test_revisions_are_numbered_in_order_up_to_the_one_in_the_schema():
    revisions = [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
    assert revisions == [f"{number:04}" for number in range(int(REVISION), 0, -1)]


async def test_a_database_from_a_newer_version_is_refused(store, database_url):
    await execute(store.location, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(NewerDatabase, match="9999"):
        await Store.open(database_url)


@pytest.fixture
def format_1(tmp_path):
    file = SqliteFile(tmp_path / "format-1.db")
    frozen = Path(__file__).parents[1] / "frozen" / "1.sqlite.gz"
    file.path.write_bytes(gzip.decompress(frozen.read_bytes()))
    return file


async def revision_of(location):
    return (await execute(location, "SELECT * FROM alembic_version"))[0][0]


async def test_a_format_1_database_migrates_with_every_row_as_it_was(format_1):
    before = await contents(format_1)
    assert await revision_of(format_1) == "0001"
    await (await Store.open(f"sqlite:///{format_1}")).close()
    assert await revision_of(format_1) == REVISION != "0001"
    assert await contents(format_1) == before


async def test_a_format_1_database_is_copied_and_backed_up_before_its_first_start(
    format_1, database_url, tmp_path
):
    """Neither is migrated on the way, so the backup is still the way back."""
    target, backup = locate(database_url), SqliteFile(tmp_path / "backup.db")
    await copy(format_1, target, quietly)
    await back_up(target, backup, quietly)
    assert [await revision_of(one) for one in (format_1, target, backup)] == ["0001"] * 3
    await (await Store.open(database_url)).close()
    assert await revision_of(target) == REVISION
    assert await contents(target) == await contents(backup) == await contents(format_1)


async def test_the_migration_indexes_the_owners_of_format_1_past_a_damaged_table(
    format_1, database_url
):
    await execute(format_1, "INSERT INTO tables VALUES (1, 1, NULL, 1, NULL, NULL, 0, x'7b')")
    await copy(format_1, locate(database_url), quietly)
    await (await Store.open(database_url)).close()
    states = await execute(format_1, "SELECT channel_id, state FROM tables WHERE channel_id > 1")
    seats = {
        (channel, one["owner"])
        for channel, state in states
        for one in json.loads(state)["table"]["party"]
    }
    indexed = await execute(locate(database_url), "SELECT channel_id, member_id FROM owners")
    assert set(map(tuple, indexed)) == seats != set()


async def test_a_format_1_backup_is_restored(format_1, database_url):
    target = locate(database_url)
    await restore(format_1, target, quietly)
    assert await revision_of(target) == REVISION
    assert await contents(target) == await contents(format_1)


OPEN_ON_CUE = """
import asyncio, sys, alembic.command
from db.store import Store
print(flush=True)
sys.stdin.read()
asyncio.run(Store.open(sys.argv[1]))
"""


async def test_processes_that_start_together_migrate_once(database_url):
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    command = (sys.executable, "-c", OPEN_ON_CUE, database_url)
    processes = [await asyncio.create_subprocess_exec(*command, **pipes) for _ in range(3)]
    for process in processes:
        await process.stdout.readline()
    for process in processes:
        process.stdin.close()
    assert [await process.wait() for process in processes] == [0, 0, 0]
    assert await revision_of(locate(database_url)) == REVISION


not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ? in a name")


@pytest.mark.parametrize("folder", ["100%", pytest.param("100%?", marks=not_on_windows)])
@pytest.mark.parametrize("scheme", ["sqlite", "sqlite+aiosqlite"])
async def test_a_sqlite_file_is_made_with_its_folder_and_commits_durably(tmp_path, scheme, folder):
    file = tmp_path / "Мои игры" / folder / "bot.db"
    store = await Store.open(f"{scheme}:///{file}")
    for pragma, value in {"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1}.items():
        assert await pragma_of_writer(store, pragma) == [(value,)]
    await store.close()
    assert file.stat().st_size > 0


def test_a_drivers_options_are_no_part_of_a_new_files_name(tmp_path):
    location = locate(f"sqlite:///{tmp_path}/bot.db?timeout=30&check_same_thread=false")
    assert location == SqliteFile(tmp_path / "bot.db")


@not_on_windows
@pytest.mark.parametrize("name", ["bot.db?timeout=30", "bot.db?mode=rwc"])
def test_a_file_that_the_released_version_named_with_its_options_stays_in_use(tmp_path, name):
    for file in ("bot.db", name):
        (tmp_path / file).touch()
    assert locate(f"sqlite:///{tmp_path}/{name}") == SqliteFile(tmp_path / name)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+asyncpg", "postgresql+psycopg2"])
def test_a_postgres_url_is_shown_without_its_password(scheme):
    location = locate(f"{scheme}://bot:hunter2@127.0.0.1:5/games?password=hunter2")
    assert str(location) == "postgresql://127.0.0.1:5/games"
    assert "hunter2" not in repr(location)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "bot.db",
        "sqlite://",
        "sqlite://bot.db",
        "sqlite:///:memory:",
        "mysql://bot:hunter2@127.0.0.1/games",
        "postgresql://bot:hunter2/x@127.0.0.1/games",
        "postgresql://bot:12#hunter2@127.0.0.1/games",
        "postgresql://bot:x@hunter2@127.0.0.1/games",
        "postgresql://bot:hunter2/games",
        "postgresql://127.0.0.1:5,127.0.0.1:hunter2/games",
        "postgresql://127.0.0.1/games?password=x&hunter2",
        "sqlite:///bot.db?key=hunter2",
        "sqlite:///bot.db?mode=ro",
        "sqlite:///:memory:?cache=shared",
    ],
)
def test_a_url_that_cannot_be_used_is_refused_without_being_quoted(url):
    with pytest.raises(BadUrl) as refusal:
        locate(url)
    assert "hunter2" not in str(refusal.value)
