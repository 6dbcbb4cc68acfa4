import pytest

from db.store import Store


@pytest.fixture
async def store(database_url):
    store = await Store.open(database_url)
    yield store
    await store.close()


@pytest.fixture
async def sqlite_store(tmp_path):
    store = await Store.open(f"sqlite:///{tmp_path / 'file.db'}")
    yield store
    await store.close()
