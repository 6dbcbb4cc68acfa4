"""The checks' part of a player's page."""

from collections.abc import Iterator, Sequence

from bot.rules.checks.public import PublicCheck
from bot.rules.public import PublicTable
from bot.rules.sheet_roll import DRAW_STEEL, FIFTH, games_of
from bot.rules.sheets import Character
from bot.rules.table import TableGame
from bot.rules.typed.names import fingerprint
from bot.views.checks.board import COLOUR, IN_FULL, buttons, others_button, title
from bot.views.checks.controls import AskGm, RollAnyDice, RollFromSheet
from bot.views.controls import TapAsk
from bot.views.layout import Block, Button, Doings, Message, Panel
from bot.views.markup import dotted, join
from bot.views.wording import Say


def doings(table: PublicTable, own: Sequence[Character], say: Say) -> Doings:
    here, game = [one for one in own if not one.away], table.settings.game
    played = games_at(game)
    with_numbers = [one for one in played if any(one in games_of(each) for each in here)]
    common = sheet_buttons(with_numbers or played, say) if here else []
    common.append(Button(say.plain("button-any-dice"), RollAnyDice()))
    more = [Button(say.plain("button-check-ask.form"), AskGm())] if here and game.fifth else []
    return Doings([*_waiting(table, here, say), *_sitting_out(table, here, say)], common, more)


def games_at(game: TableGame) -> list[str]:
    return [FIFTH] * game.fifth + [DRAW_STEEL] * game.draw_steel


def sheet_buttons(games: Sequence[str], say: Say, *, anybody: bool = False) -> list[Button]:
    key = "button-from-sheet" if len(games) == 1 and not anybody else "button-from-sheet.game"
    return [
        Button(say.plain(key, game=one), RollFromSheet(one == DRAW_STEEL, anybody)) for one in games
    ]


def _owed(table: PublicTable, own: Sequence[Character]) -> list[PublicCheck]:
    return [check for check in table.checks if any(one.name in check.waiting for one in own)]


def _waiting(table: PublicTable, own: Sequence[Character], say: Say) -> Iterator[Block]:
    checks = _owed(table, own)
    for check in checks[-IN_FULL:]:
        names = (one.name for one in own if one.name in check.waiting)
        whose = say.listing(names, most=120) if len(own) > 1 else None
        yield join(" ", ["🎲", dotted(title(check, say), whose)])
        leaders = tuple(one for one in check.leaders if any(one.id == each.id for each in own))
        yield buttons(check.but(leaders=leaders), say)
    if len(checks) > IN_FULL:
        yield others_button(table.checks, say)


def _sitting_out(table: PublicTable, own: Sequence[Character], say: Say) -> list[Block]:
    ids = {one.id for one in own}
    for check in reversed(table.checks):
        for one in check.sitting_out:
            if one.character in ids:
                ask = TapAsk(one.character, fingerprint(one.lacks))
                line = say("sat-out", names=one.name, names_count=1, term=say.term(one.lacks))
                return [line, [Button(say.plain("button-check-ask"), ask)]]
    return []


def still_owed(
    table: PublicTable, own: Sequence[Character], rolled: PublicCheck, say: Say
) -> Message | None:
    """After a typed command, which could not say which of the member's checks it meant."""
    if all(check.serial == rolled.serial for check in _owed(table, own)):
        return None
    line = say("another-check-waits", term=say.term(rolled.term))
    return Message([line], panel=Panel(list(_waiting(table, own, say)), COLOUR))
