import asyncio
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from db.location import SqliteFile, locate
from db.upgrade import upgrade
from tests.play.stage import staged


class Bugs(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        error = getattr(record, "error", None) or (record.exc_info and record.exc_info[1])
        self.found.append(error or AssertionError(record.getMessage()))


@pytest.fixture(autouse=True)
def bugs():
    """The bot answers its own bugs politely and logs them, so the log is where a test must look."""
    handler = Bugs()
    logging.getLogger().addHandler(handler)
    yield handler.found
    logging.getLogger().removeHandler(handler)
    if handler.found:
        raise handler.found[0]


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database to copy, since migrating one is a quarter of a short test."""
    file = SqliteFile(tmp_path_factory.mktemp("migrated") / "empty.db")
    with ThreadPoolExecutor(1) as thread:  # It leaves the test's own event loop alone.
        thread.submit(asyncio.run, upgrade(file)).result()
    return file.path


@pytest.fixture
async def stage(database_url, migrated):
    if isinstance(location := locate(database_url), SqliteFile):
        shutil.copy(migrated, location.path)
    async with staged(database_url) as stage:
        yield stage


def pytest_terminal_summary(terminalreporter):
    """The walk's figures, which a worker of `-n` could not print."""
    reports = terminalreporter.getreports("passed") + terminalreporter.getreports("failed")
    for report in reports:
        if figures := dict(report.user_properties).get("walk"):
            terminalreporter.section(report.nodeid, "-")
            terminalreporter.line(figures)
