"""The ledger with its buttons: spending hero tokens, awards and a respite."""

from bot.rules.draw_steel.between_tests import GivenAlready, NoHeroToSpend, SpentAlready
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.draw_steel.taps import Boon, TokenUse
from bot.rules.public import PublicTable
from bot.views.controls import NewCharacter, OpenOwnPage
from bot.views.layout import Block, Button, Control, ForCharacter, Message, Style
from bot.views.markup import Markup, dotted, join, small
from bot.views.narration import buttons_of
from bot.views.party import ledger_line
from bot.views.wording import Say


class SpendTokens(ForCharacter, tag="ledger.spend"):
    use: TokenUse
    seen: int
    """The table's counter when the button was made."""
    who: int = 0


class OpenLedger(Control, tag="ledger.open"):
    in_public: bool = False

    @property
    def posts(self) -> bool:
        return self.in_public


class Give(Control, tag="ledger.give"):
    boon: Boon
    seen: int


def whole_ledger(ledger: Ledger, say: Say) -> Markup:
    amounts = dotted(ledger_line(ledger, say), say("ledger-xp", count=ledger.xp))
    debts = (("token-debt", ledger.tokens_ahead), ("victory-debt", ledger.victories_ahead))
    return join("\n", [amounts, *(say(key, count=count) for key, count in debts if count)])


def spend_buttons(table: PublicTable, say: Say) -> list[Button]:
    return [Button(say.label(use), SpendTokens(use, table.counter)) for use in TokenUse]


def boon_buttons(table: PublicTable, say: Say) -> list[Button]:
    return [Button(say.label(boon), Give(boon, table.counter)) for boon in Boon]


def ledger_message(table: PublicTable, say: Say) -> Message:
    """No button is disabled, since the post outlasts its numbers."""
    rows = [spend_buttons(table, say), boon_buttons(table, say) if table.gms else []]
    return Message([whole_ledger(table.ledger, say), small(say("ledger-prices"))], rows)


def spending(table: PublicTable, say: Say) -> list[Block]:
    last = [
        Button(say.plain("button-back"), OpenOwnPage()),
        Button(say.plain("button-post"), OpenLedger(in_public=True)),
    ]
    prices = small(say("ledger-prices"))
    return [whole_ledger(table.ledger, say), prices, spend_buttons(table, say), last]


@buttons_of.register
def _(refusal: SpentAlready, say: Say) -> list[Button]:
    again = SpendTokens(refusal.use, refusal.serial, refusal.hero)
    return [Button(say.plain("button-once-more"), again)]


@buttons_of.register
def _(refusal: GivenAlready, say: Say) -> list[Button]:
    return [Button(say.plain("button-once-more"), Give(refusal.boon, refusal.serial))]


@buttons_of.register
def _(refusal: NoHeroToSpend, say: Say) -> list[Button]:
    return [Button(say.plain("button-join"), NewCharacter(), Style.PRIMARY)]
