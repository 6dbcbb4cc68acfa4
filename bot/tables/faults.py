"""What the store's failures mean to a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from bot.rules.values import Refusal
from db.errors import Conflict, Duplicate, Unacknowledged, Unavailable


class StorageFault(StrEnum):
    LOCKED = "locked"
    READ_ONLY = "read-only"
    FULL = "full"
    UNREACHABLE = "unreachable"
    OTHER = "other"


class StorageFailed(Refusal):
    fault: StorageFault


class StorageInDoubt(Refusal):
    """The connection broke during the commit, and stayed broken."""


class ChangedElsewhere(Refusal):
    pass


class TableDamaged(Refusal):
    """Its state or its prep cannot be read."""

    channel_id: int


class PlaceTextDamaged(Refusal):
    name: str


class EraIsOver(Refusal):
    """The table was replaced between a tap and its turn."""


class AlreadyDone(Exception):
    """Discord delivered this interaction before, and it was stored then."""


@contextmanager
def as_refusals() -> Iterator[None]:
    try:
        yield
    except Unacknowledged as error:
        raise StorageInDoubt from error
    except Unavailable as error:
        raise StorageFailed(StorageFault(error.cause)) from error
    except Conflict as error:
        raise ChangedElsewhere from error
    except Duplicate as error:
        raise AlreadyDone from error
