from db.store import Store
from tests.benchmark.driving import running, saturate
from tests.benchmark.tables import seat_tables, stored
from tests.wire.loopback import Discord

LAP, FORMS_OPENED, SHOWS = 62, 4, 1


async def test_no_move_of_the_benchmarks_session_is_refused(tmp_path):
    """A refusal is cheaper than an action, and would flatter the figures."""
    async with Discord(deadline=60) as discord:
        (table,) = seat_tables(discord, 1)
        table.moves = table.session(0)
        url = stored(tmp_path / "session.db", [table])
        async with running(discord, tmp_path, url):
            await saturate([table], 2 * LAP, 1)
    store = await Store.open(url)
    entries = await store.count_entries(table.channel.id, public_only=False)
    await store.close()
    assert entries == 2 * (LAP - FORMS_OPENED - SHOWS)
