"""Exploration as the players see it."""

from bot.rules.table import Table
from bot.rules.values import Value


class PublicExploration(Value):
    pass


def public_exploration(table: Table) -> PublicExploration:
    return PublicExploration()
