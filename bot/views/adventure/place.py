"""A place on the GM's screen, and the cards of its checks."""

from collections.abc import Iterator, Sequence

from bot.rules.adventure.keys import onward
from bot.rules.adventure.running import worked_out
from bot.rules.adventure.writeup import Writeup
from bot.rules.checks.events import PassiveScore
from bot.rules.exploration.places import die_of
from bot.rules.exploration.state import Place
from bot.rules.exploration.task_checks import checkable
from bot.rules.table import Table
from bot.rules.taps import last_mark
from bot.rules.typed.names import fold, name_key
from bot.rules.values import Board, Value
from bot.views.adventure import pieces
from bot.views.adventure.controls import (
    AtPart,
    GoTo,
    Look,
    OpenCheck,
    OpenPlace,
    TellName,
    Use,
    UsePart,
    WriteNotes,
)
from bot.views.checks.results import passive_line
from bot.views.controls import OpenScreen
from bot.views.exploration.controls import Card, OpenCard
from bot.views.exploration.lists import place_marks
from bot.views.exploration.screen import TAB, card_button
from bot.views.layout import Block, Button, Message, Panel, Style, in_rows
from bot.views.markup import Markup, bold, dotted, join, quoted, shortened, small
from bot.views.wording import Say

_NAME_ON_A_BUTTON = 13
"""Which leaves a phone room for the button beside it."""


class Scene(Value):
    """A place, with its text."""

    table: Table
    place: Place
    writeup: Writeup

    @property
    def key(self) -> int:
        return name_key(self.place.name)

    @property
    def is_here(self) -> bool:
        return fold(self.table.exploration.place) == fold(self.place.name)


def leaf_with(scene: Scene, at: int, check: int, say: Say) -> int:
    """The first on which that part, or that check of it, begins."""
    leaves = enumerate(pieces.leaves_of(scene.writeup, say))
    return next(
        (n for n, leaf in leaves if any((one.at, one.check) >= (at, check) for one in leaf)), 0
    )


def page(scene: Scene, leaf: int, say: Say) -> Panel:
    leaves = pieces.leaves_of(scene.writeup, say)
    leaf = max(0, min(leaf, len(leaves) - 1))
    blocks = [*_heading(scene, f"{leaf + 1}/{len(leaves)}" if len(leaves) > 1 else "", say)]
    for piece in leaves[leaf]:
        blocks += pieces.blocks_of(scene.table, scene.key, scene.writeup, piece, say)
    labels = {leaf - 1: "◀", leaf + 1: say.plain("place-button.next")}
    turns = [
        Button(label, OpenPlace(scene.key, to), Style.PRIMARY if to > leaf else Style.PLAIN)
        for to, label in labels.items()
        if 0 <= to < len(leaves)
    ]
    if scene.is_here and scene.table.exploration.place_hidden:
        turns.append(Button(say.plain("place-button.name"), TellName(scene.key)))
    screen = Button(say.plain("button-screen"), OpenScreen(Board.TIME))
    last = [
        screen.but(style=Style.GOOD) if TAB.waits(scene.table) else screen,
        card_button(Card.PLACES, say),
        Button(say.plain("button-more"), OpenCard(Card.PLACE, scene.key, leaf)),
    ]
    return Panel([*blocks, turns, *_ways_on(scene, say), last], None)


def _heading(scene: Scene, leaf: str, say: Say) -> Iterator[Block]:
    place, hidden = scene.place, scene.is_here and scene.table.exploration.place_hidden
    die = die_of(scene.table, place)
    yield join(" ", ["📍" if scene.is_here else "📖", bold(place.name)])
    marks = dotted(
        leaf,
        *place.path[-1:],
        None if scene.is_here else say("place-page.elsewhere"),
        say("place-page.unnamed") if hidden else None,
        *place_marks(place.but(die=die), say),
    )
    yield from [small(marks)] if marks else []
    yield from [] if scene.writeup.parts else [say("place-page.empty")]


def _ways_on(scene: Scene, say: Say) -> Iterator[Block]:
    """From where the party is, or else into this place."""
    for place in (
        onward(scene.table, scene.place, scene.writeup) if scene.is_here else [scene.place]
    ):
        go = GoTo(name_key(place.name), scene.table.exploration.pool_serial)
        name = (
            shortened(place.name, _NAME_ON_A_BUTTON)
            if scene.is_here
            else say.plain("time-deed.enter")
        )
        yield [
            Button(f"➜ {name}", go),
            Button(say.plain("place-button.later"), go.but(advance=True)),
        ]


def editing_buttons(scene: Scene, leaf: int, say: Say) -> list[Button]:
    """For the text of that leaf, and for more."""
    leaves = pieces.leaves_of(scene.writeup, say)
    shown = leaves[max(0, min(leaf, len(leaves) - 1))]
    add = Button(say.plain("place-button.add"), WriteNotes(scene.key))
    if not shown:
        return [add]
    edit = WriteNotes(scene.key, shown[0].at, shown[-1].at + 1)
    return [
        Button(say.plain("place-button.notes"), OpenPlace(scene.key, leaf), Style.PRIMARY),
        Button(say.plain("place-button.rewrite"), edit),
        add,
    ]


def check_card(scene: Scene, tap: OpenCheck, say: Say) -> Message:
    check, at = pieces.found_check(scene.writeup, tap), pieces.found(scene.writeup, tap)[0]
    back = Button(
        say.plain("button-back"), OpenPlace(scene.key, leaf_with(scene, at, tap.check, say))
    )
    blocks = (_passively if tap.look is Look.PASSIVE else _who_rolls)(scene, tap, [back], say)
    heading = [bold(pieces.check_name(check, say)), small(" ".join(check.sentence.split()))]
    return Message(panel=Panel([*heading, *blocks], None))


def _passively(scene: Scene, tap: AtPart, back: Sequence[Button], say: Say) -> Iterator[Block]:
    check = pieces.found_check(scene.writeup, tap)
    scores = worked_out(scene.table, check)
    yield say("place-check.scores" if scores else "place-check.no-party")
    yield say.listing((_score(one, say) for one in scores), "\n", most=1800)
    edit = Button(say.plain("place-button.own-words"), pieces.telling(tap))
    if check.told and any(one.passed for one in scores):
        yield say("place-check.would-read")
        yield quoted(check.told)
        giving = pieces.giving(scene.table, check, tap, say)
        yield giving if giving[0].control == edit.control else [*giving, edit]
    elif scores:
        yield [edit]
    yield [Button(say.plain("place-button.rolled"), pieces.check_card(tap, Look.WHO)), *back]


def _score(one: PassiveScore, say: Say) -> Markup:
    return (
        say("place-check.no-sheet", name=one.name) if one.passed is None else passive_line(one, say)
    )


def _who_rolls(scene: Scene, tap: AtPart, back: Sequence[Button], say: Say) -> Iterator[Block]:
    check, table = pieces.found_check(scene.writeup, tap), scene.table
    call = UsePart(tap.place, tap.at, tap.mark, tap.check, Use.CALL, after=last_mark(table.counted))
    tasks = {character.id: task.what for character, task, _ in checkable(table)}
    yield say("place-check.who")
    yield from [small(say("place-check.best-way"))] if len(check.ways) > 1 else []
    labels = {
        one.id: ": ".join(
            filter(None, [shortened(one.name, 20), shortened(tasks.get(one.id, ""), 20)])
        )
        for one in table.present
    }
    yield from in_rows(
        [Button(label, call.but(who=who), Style.PRIMARY) for who, label in labels.items()]
    )
    everybody = [
        Button(say.plain("place-button.all-roll", term=say.term(way.term)), call.but(way=at))
        for at, way in enumerate(check.ways[:3])
    ]
    yield everybody
    yield [Button(say.plain("place-button.other-skill"), pieces.other_skill(tap)), *back]
