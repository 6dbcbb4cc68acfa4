"""How this game answers to the rest of the table."""

from collections.abc import Set

from bot.rules.table import Table
from bot.rules.turn import Turn
from bot.rules.values import UserId, Wait


def follow(turn: Turn, before: Table) -> None:
    """Draw the consequences of any command, such as a character leaving."""


def awaited(table: Table) -> Wait | None:
    return None


def forget(table: Table, member: UserId, names: Set[str]) -> Table:
    """The table without what this member wrote, or the names of their characters."""
    return table
