"""One channel's whole game, secrets included."""

from typing import Annotated

from bot.rules.caps import GMS, PARTY, Token
from bot.rules.checks.state import Checks
from bot.rules.exploration.state import Exploration, ExplorationPrep
from bot.rules.ledger import Ledger
from bot.rules.montage.caps import PLANS
from bot.rules.montage.plan import Plan
from bot.rules.montage.state import Montage
from bot.rules.settings import Settings
from bot.rules.sheets import Character
from bot.rules.values import Member, Value


class Prep(Value):
    """What the GM prepared. It is bulky and seldom changes, so it is stored apart."""

    plans: Annotated[tuple[Plan, ...], PLANS.length] = ()
    exploration: ExplorationPrep = ExplorationPrep()


class Table(Value):
    gms: Annotated[tuple[Member, ...], GMS.length] = ()
    had_gm: bool = False
    settings: Settings = Settings()
    party: Annotated[tuple[Character, ...], PARTY.length] = ()
    ledger: Ledger = Ledger()
    montage: Montage | None = None
    exploration: Exploration = Exploration()
    checks: Checks = Checks()
    prep: Prep = Prep()
    counter: Token = 0
    """The source of ids and button tokens. Secrets never move it and undo never rewinds it."""

    @property
    def present(self) -> tuple[Character, ...]:
        return tuple(character for character in self.party if not character.away)

    def character(self, character_id: int) -> Character | None:
        return next((one for one in self.party if one.id == character_id), None)
