"""What an operator is told when the database is at fault."""

from bot.operating.advice import TRY_AGAIN, Stop
from db.errors import Cause, Claimed, NewerDatabase, StoreError, Unavailable
from db.location import Location, PostgresServer, SqliteFile


def about_database(error: StoreError, location: Location | None) -> Stop:
    database = f"The database {location}" if location else "A database"
    match error:
        case NewerDatabase():
            return Stop(
                f"{database} is from a newer version of Sandglass: {error}. "
                "Upgrade Sandglass, or restore a backup made by this version."
            )
        case Claimed():
            return Stop(f"{error} Stop that one first.", TRY_AGAIN)
        case Unavailable() if error.fix:
            return Stop(f"{database} can't be used ({error.detail}). {error.fix}", TRY_AGAIN)
        case Unavailable():
            state, fix = _state_and_fix(error.cause, location)
            return Stop(f"{database} {state} ({error.detail}). {fix}", TRY_AGAIN)
    return Stop(str(error))


def _state_and_fix(cause: Cause, location: Location | None) -> tuple[str, str]:
    match cause:
        case Cause.LOCKED:
            return "is locked", "Close the program that has a transaction open in it."
        case Cause.READ_ONLY if isinstance(location, PostgresServer):
            return "is read-only", "Name a primary server, and a user who owns the database."
        case Cause.READ_ONLY:
            return "is read-only", "Give the bot's user the right to write there."
        case Cause.FULL:
            return "is full", "Free some space on its disk."
        case Cause.UNREACHABLE if isinstance(location, SqliteFile):
            return "can't be opened", "Check the path in DATABASE_URL."
        case Cause.UNREACHABLE:
            return "can't be reached", "Check the URL, and that the server is running."
        case Cause.OTHER if isinstance(location, SqliteFile):
            return "can't be used", "Check DATABASE_URL. If it is damaged, use `sandglass restore`."
        case Cause.OTHER:
            return "can't be used", "Check that the URL names Sandglass's own database or schema."
