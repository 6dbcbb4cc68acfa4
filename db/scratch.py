"""The hidden folder in which a backup or a restored file is made, until it is whole."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, get_args

from db.claims import claim_file
from db.errors import CannotCopy, StoreError, translated
from db.location import SqliteFile

Purpose = Literal["backup", "restored"]
_PREFIX = ".sandglass-"
_ENDINGS = ("", ".lock", ".lock-journal", "-journal", "-wal", "-shm")


@contextmanager
def draft_in(folder: Path, purpose: Purpose) -> Iterator[SqliteFile]:
    """An empty file that is claimed before it exists, so an unclaimed one is a dead process's."""
    clear_abandoned(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        scratch = TemporaryDirectory(prefix=_PREFIX, dir=folder)
    except OSError as error:
        raise CannotCopy(f"Can't write to {folder}: {error.strerror}.") from None
    draft = SqliteFile(Path(scratch.name, purpose))
    with scratch, claim_file(draft):
        with translated():
            draft.create()
        yield draft


def clear_abandoned(folder: Path) -> None:
    """Leaves a folder that is in use, or has anything in it that is not ours."""
    for purpose in get_args(Purpose):
        ours = {purpose + ending for ending in _ENDINGS}
        for draft in list(folder.glob(f"{_PREFIX}*/{purpose}")):
            with suppress(OSError, StoreError):
                if {one.name for one in draft.parent.iterdir()} <= ours:
                    with claim_file(SqliteFile(draft)):
                        pass
                    shutil.rmtree(draft.parent)
