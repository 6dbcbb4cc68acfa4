"""`/play` for whoever is not the GM: what I can do here now, the most pressing first."""

from collections.abc import Iterator, Mapping, Sequence

from bot.rules.journal import Story
from bot.rules.opening import RunTable, is_free
from bot.rules.play import Actor, GmOnly, NoGmYet
from bot.rules.public import PublicTable
from bot.rules.sheets import Character
from bot.rules.table import Table, TableGame
from bot.rules.values import Board, Language
from bot.views.adventure.preview import shipped_dungeon
from bot.views.channels import Whereabouts, link_button, unlink_button
from bot.views.controls import (
    AskFor,
    EditGms,
    Job,
    LogPage,
    NewCharacter,
    OpenOwnPage,
    OpenPlay,
    ShowBoard,
    TakeTable,
)
from bot.views.exploration.cards import card
from bot.views.exploration.controls import Card, OpenCard
from bot.views.fields import choice, one_of
from bot.views.forms import Form, Viewer, form
from bot.views.help import HelpTopic, OpenHelp, clickable
from bot.views.layout import Block, Button, Doings, Message, Option, Panel, Style, in_rows
from bot.views.markup import bold, small
from bot.views.montage.plans import shipped_plans
from bot.views.narration import buttons_of, story_lines, story_rows
from bot.views.party import OpenCharacter, bring_offer, characters_menu, sheet_buttons
from bot.views.screen import TABS, offered
from bot.views.wording import Say

COLOUR = 0x3BA55C
_POOL = "pool"
_DUNGEON, _OWN = "dungeon", "own"
_NOTHING = "nothing"


def _doings(table: PublicTable, actor: Actor, say: Say) -> tuple[list[Character], list[Doings]]:
    own = [one for one in table.party if one.owner == actor.id]
    return own, [TABS[board].for_player(table, own, say) for board in offered(table)]


def page(
    table: PublicTable,
    actor: Actor,
    recent: Sequence[Story],
    travellers: Mapping[int, Character],
    say: Say,
) -> Panel:
    """`recent` is the end of the public log, and `travellers` are theirs at other tables."""
    own, doings = _doings(table, actor, say)
    blocks: list[Block] = list(_seats(table, actor, own, say, anew=bool(travellers)))
    if travellers:
        offer = bring_offer(travellers, Board.PARTY, say)
        blocks += [*offer.lines, *offer.rows]
    if not (own or table.gms):
        return Panel([*blocks, [link_button(say), _help(say), _more_button(say)]], COLOUR)
    blocks += (block for one in doings for block in one.waiting)
    blocks += _last_result(recent, {actor.id, *(one.name for one in own)}, say)
    blocks += in_rows([button for one in doings for button in one.common])
    boards = (story.board for story in reversed(recent) if story.board is not Board.PARTY)
    board = ShowBoard(next(filter(None, boards), Board.PARTY))
    last = [Button(say.plain("button-my-sheet"), OpenCharacter())] if own else []
    last += [Button(say.plain("button-show-board"), board), _more_button(say), _help(say)]
    if actor.id in table.gms:
        last.append(Button(say.plain("button-screen"), OpenPlay()))
    return Panel([*blocks, last], COLOUR)


def _seats(
    table: PublicTable, actor: Actor, own: Sequence[Character], say: Say, *, anew: bool
) -> Iterator[Block]:
    join_ = [] if own else [Button(say.plain("button-join"), NewCharacter(anew), Style.PRIMARY)]
    if own:
        yield bold(say.listing((one.name for one in own), most=120))
    if is_free(table, actor):
        yield say("play-no-gm" if own else "play-unclaimed")
        yield [run_button(say), *join_]
    elif not table.gms:
        yield say("play-gm-gone")
        yield join_
    elif not own:
        yield say("play-no-character")
        yield join_
    if bare := next((one for one in own if not one.has_sheet), None):
        yield small(say("play-no-sheet"))
        yield sheet_buttons(bare, say, table.settings.game)


def _last_result(recent: Sequence[Story], theirs: set[str], say: Say) -> list[Block]:
    for story in reversed(recent):
        if own := [news for news in story.news if news.rolled_by() in theirs]:
            story = story.but(news=(own[-1],))
            return [small(say("play-last")), *story_lines(story, say), *story_rows(story, say)]
    return []


def more_page(table: PublicTable, actor: Actor, where: Whereabouts, say: Say) -> Panel:
    return Panel(list(_more(table, actor, where, say)), COLOUR)


def _more(table: PublicTable, actor: Actor, where: Whereabouts, say: Say) -> Iterator[Block]:
    yield from in_rows([button for one in _doings(table, actor, say)[1] for button in one.more])
    yield small(say("play-boards"))
    yield [Button(say.plain(f"show-board.{one}"), ShowBoard(one)) for one in offered(table)]
    yield characters_menu(table, say)
    if actor.manages_channel:
        yield [Button(say.plain("button-gms"), EditGms()), *[unlink_button(say)] * where.is_linked]
    if not (table.gms or where.is_linked):
        yield [link_button(say)]
    yield [
        Button(say.plain("button-log"), LogPage(0, with_file=True)),
        Button(say.label(Job.FORGET), AskFor(Job.FORGET)),
    ]
    yield [
        Button(say.plain("button-add-character"), NewCharacter()),
        Button(say.plain("button-back"), OpenOwnPage()),
    ]


def _help(say: Say) -> Button:
    return Button(say.plain("button-help"), OpenHelp(HelpTopic.PLAYERS))


def _more_button(say: Say) -> Button:
    return Button(say.plain("button-more"), OpenOwnPage(more=True))


def run_button(say: Say) -> Button:
    return Button(say.plain("button-run-table"), TakeTable(), Style.GOOD)


@buttons_of.register
def _(refusal: NoGmYet, say: Say) -> list[Button]:
    return [run_button(say)]


def welcome(say: Say, mentions: Mapping[str, str]) -> Message:
    row = [Button(say.plain("button-play"), OpenPlay(), Style.PRIMARY), _help(say)]
    return Message(panel=Panel([clickable(say("welcome"), mentions), row], COLOUR))


@form("form-run-table", TakeTable, for_gm=False, acts=True)
def _run(at: Viewer, control: TakeTable) -> Form:
    if not (is_free(at.table, at.actor) or at.actor.id in at.table.gms):
        raise GmOnly(at.table.gms)
    say, plain = at.say, at.say.plain
    montages = [
        Option(plan.title, str(number), plain("form-run-table.montage"))
        for number, plan in enumerate(shipped_plans(say.language))
    ]
    pool = Option(plain("form-run-table.pool"), _POOL, plain("form-run-table.pool_help"))
    dungeon = Option(
        plain("form-run-table.dungeon"), _DUNGEON, plain("form-run-table.dungeon_help")
    )
    own = Option(plain("form-run-table.own"), _OWN, plain("form-run-table.own_help"))
    starts = [*montages, dungeon, own, pool, Option(plain("form-run-table.nothing"), _NOTHING)]

    def command(
        game: TableGame = at.table.settings.game,
        language: Language = say.language,
        start: str = _NOTHING,
    ) -> RunTable:
        plans = {str(number): plan for number, plan in enumerate(shipped_plans(language))}
        ready = shipped_dungeon(language).adventure if start == _DUNGEON else None
        return RunTable(game, language, plans.get(start), start in (_POOL, _OWN), ready)

    def report(table: Table, start: str = _NOTHING, **_: object) -> Message | None:
        chosen = Say(table.settings.language or say.language)
        return card(table, OpenCard(Card.PLACES), chosen) if start == _OWN else None

    fields = [
        choice("game", TableGame, say, at.table.settings.game),
        choice("language", Language, say, say.language),
        one_of("start", starts, _NOTHING).but(required=True),
    ]
    return Form(fields, command, report=report)
