"""What the store's failures mean to a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.rules.values import Refusal
from db.errors import Cause, Conflict, Duplicate, Unacknowledged, Unavailable


class StorageFailed(Refusal):
    fault: Cause


class StorageInDoubt(Refusal):
    """The connection broke during the commit, and stayed broken."""


class ChangedElsewhere(Refusal):
    pass


class AlreadyDone(Exception):
    """Discord delivered this interaction before, and it was stored then."""


@contextmanager
def as_refusals() -> Iterator[None]:
    try:
        yield
    except Unacknowledged as error:
        raise StorageInDoubt from error
    except Unavailable as error:
        raise StorageFailed(error.cause) from error
    except Conflict as error:
        raise ChangedElsewhere from error
    except Duplicate as error:
        raise AlreadyDone from error
