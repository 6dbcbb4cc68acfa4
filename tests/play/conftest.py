import logging

import pytest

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


@pytest.fixture
async def stage(database_url):
    async with staged(database_url) as stage:
        yield stage
