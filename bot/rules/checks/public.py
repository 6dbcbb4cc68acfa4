"""The open check as the players see it."""

from bot.rules.table import Table
from bot.rules.values import Value


class PublicCheck(Value):
    pass


def public_check(table: Table) -> PublicCheck | None:
    return None
