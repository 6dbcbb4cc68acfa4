"""The board and the screen of a table that is at every limit, as an import may bring one."""

import msgspec
import pytest

from bot.rules.exploration import state
from bot.rules.exploration import state as caps
from bot.rules.exploration.pacing import Advance, SpendTime
from bot.rules.exploration.state import Complication
from bot.rules.games import resolve
from bot.rules.public import PublicTable
from bot.rules.sheets import Character
from bot.rules.table import Prep, Table
from bot.rules.values import Language
from bot.views.exploration.board import board
from bot.views.exploration.screen import TAB
from bot.views.fitting import PANEL_TEXT
from bot.views.layout import Menu
from bot.views.markup import width
from bot.views.narration import narrate
from bot.views.wording import Say
from tests.rules.exploration.crawl import GM


def fullest(letter):
    def text(number, length=60):
        return f"{number}".ljust(length, letter)

    effects = tuple(state.Effect(text(n), 70 + n, text(n)) for n in range(caps.EFFECTS.most))
    events = tuple(state.Event(1, text(n, 300), 1) for n in range(caps.EVENTS.most))
    task = state.Task(text(0, 200), True, True, state.Effect(text(99), 5))
    check = state.TaskCheck(text(1), 10)
    exploration = state.Exploration(
        tokens=6,
        hours=caps.HOURS.most,
        clock=0,
        place=text(0),
        effects=effects,
        deadlines=events,
        declarations=tuple(state.Declaration(n, task) for n in range(10)),
        declaring=1,
        noise=True,
        extended=(state.ExtendedTask(1, text(0), 1, check, text(2), True, 98),) * 10,
        hidden_effects=effects,
        hidden_events=events,
        interrupted=state.Interruption(caps.ACTIVITY.most - 1, 2),
        drawn=(text(0, 1000),) * caps.DRAWN.most,
    )
    prep = state.ExplorationPrep((Complication(text(0, 1000)),) * 100, (state.Place(" "),) * 24)
    party = tuple(Character(n, text(n), "1") for n in range(20))
    table = Table((GM.id,), True, party=party, exploration=exploration, prep=Prep((), prep))
    return stored(table)


def stored(table):
    return msgspec.json.decode(msgspec.json.encode(table), type=Table)


def size(blocks):
    return sum(width(block) + 1 for block in blocks if isinstance(block, str))


@pytest.mark.parametrize("letter", ["x", "*", "🦇"])
@pytest.mark.parametrize("language", Language)
def test_the_board_and_the_screen_keep_to_their_room(language, letter):
    table, say = fullest(letter), Say(language)
    blocks, tab = board(PublicTable(table), say).blocks, list(TAB.page(table, 0, say))
    assert size(blocks) <= PANEL_TEXT
    assert size(tab) <= PANEL_TEXT
    assert (
        sum(1 + len(one) if isinstance(one, list) else 2 * isinstance(one, Menu) for one in tab)
        <= 24
    )
    for menu in (one for one in (*blocks, *tab) if isinstance(one, Menu)):
        assert len({option.value for option in menu.options}) == len(menu.options)
        assert all(option.label.strip() for option in menu.options)


@pytest.mark.parametrize("command", [Advance(), SpendTime("24h", 2)])
def test_time_still_passes_with_a_complication_on_every_roll(command):
    play = resolve(fullest("x"), command, GM, lambda sides: 1)
    assert stored(play.table) == play.table
    assert all(narrate(one, Say(Language.RU)) for one in (*play.news, *play.secrets))
