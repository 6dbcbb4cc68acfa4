"""A table as its players see it. A field that is not passed on here is secret."""

from functools import cached_property

from bot.rules.checks.public import PublicCheck, public_checks
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.draw_steel.upshot import Carry
from bot.rules.exploration.public import PublicExploration, public_exploration
from bot.rules.montage.public import PublicMontage, public_montage
from bot.rules.sheets import Character
from bot.rules.table import Settings, Table
from bot.rules.values import UserId


class PublicTable:
    """Each game is projected when it is asked for, so that a board pays only for its own."""

    def __init__(self, table: Table) -> None:
        self.__table = table
        self.gms: tuple[UserId, ...] = table.gms
        self.had_gm: bool = table.had_gm
        self.settings: Settings = table.settings
        self.party: tuple[Character, ...] = table.party
        self.ledger: Ledger = table.ledger
        self.counter: int = table.counter
        self.carries: tuple[Carry, ...] = table.carries

    @cached_property
    def montage(self) -> PublicMontage | None:
        return public_montage(self.__table)

    @cached_property
    def exploration(self) -> PublicExploration:
        return public_exploration(self.__table)

    @cached_property
    def checks(self) -> tuple[PublicCheck, ...]:
        return public_checks(self.__table)
