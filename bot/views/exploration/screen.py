"""Exploration on the GM's screen."""

from collections.abc import Iterator

from bot.rules.exploration import events
from bot.rules.exploration.drawing import draw_key, other_lines
from bot.rules.exploration.hours import event_key, prepared_ahead
from bot.rules.exploration.places import known_place
from bot.rules.exploration.public import PublicDeclaration, PublicExploration, public_exploration
from bot.rules.exploration.state import CalledCheck
from bot.rules.exploration.task_checks import checkable, to_roll
from bot.rules.table import Table
from bot.rules.taps import last_mark
from bot.rules.typed.names import name_key
from bot.rules.values import Secret
from bot.views.adventure.controls import OpenPlace
from bot.views.exploration import controls
from bot.views.exploration.board import (
    ADVANCES,
    INTERRUPTED,
    chances,
    hour_note,
    move_buttons,
    pool_line,
    standing,
)
from bot.views.exploration.controls import Card, GmForm, Listing, OpenCard, PoolMove
from bot.views.exploration.player import doings, listing_button
from bot.views.exploration.results import task_text
from bot.views.layout import Block, Button, Message, Style, Tab
from bot.views.markup import Markup, dotted, join, shortened, small
from bot.views.wording import Say

_REQUESTS_SHOWN = 3
_DRAW_SHOWN = 1000


def card_button(card: Card, say: Say, key: int = 0) -> Button:
    return Button(say.plain(f"time-card.{card}"), OpenCard(card, key))


def form_button(form: GmForm, say: Say, subject: int = 0) -> Button:
    return Button(say.name(form), controls.FillGmForm(form, subject))


def _page(table: Table, number: int, say: Say) -> Iterator[Block]:
    seen = public_exploration(table)
    if number:
        yield from _more(seen, say)
        return
    waiting = [*_waiting(table, seen, say), *_turn(table, seen, say)]
    here = known_place(table, table.exploration.place)
    has_page = here is not None and bool(here.writeup)
    yield from waiting
    if waiting:
        yield small(pool_line(seen, say))
    else:
        yield dotted(pool_line(seen, say), None if has_page else table.exploration.place)
        yield small(dotted(hour_note(seen, table.settings.pool_rule, say), chances(seen, say)))
    if not seen.minutes_left:
        yield move_buttons(seen, ADVANCES, say)
    if here and has_page:
        label = f"📍 {shortened(here.name, 30)}"
        yield [Button(label, OpenPlace(name_key(here.name)), Style.PRIMARY)]
    if not (waiting or table.exploration.hours):
        offer = deadline_to_announce(table, say)
        yield from (*offer.lines, *offer.rows)
    if not waiting:  # These are behind More… as well: a phone has no room for them beside a turn.
        roll = move_buttons(seen, (PoolMove.ROLL,), say)
        yield [*roll, card_button(Card.PLACES, say), form_button(GmForm.SPEND, say)]


def deadline_to_announce(table: Table, say: Say) -> Message:
    """The first in the GM's notes. No player knows of it before the tap."""
    event = next((one.event for one in prepared_ahead(table) if one.deadline), None)
    if event is None:
        return Message()
    line = small(say("time-screen-deadline", hour=event.hour, text=event.text))
    label = say.plain("time-screen-deadline.announce")
    return Message([line], [[Button(label, controls.AnnounceDeadline(event_key(event)))]])


def _waiting(table: Table, seen: PublicExploration, say: Say) -> Iterator[Block]:
    if drawn := table.exploration.drawn:
        key = draw_key(table.exploration)
        text = shortened(" ".join(drawn[0].split()), _DRAW_SHOWN)
        yield say("time-screen-drawn", text=text, more=len(drawn) - 1)
        redraw = controls.DrawAgain(key, last_mark(table.counted))
        again = Button(say.plain("time-button-redraw"), redraw)
        yield [
            Button(say.plain("time-button-reveal"), controls.RevealDrawn(key), Style.GOOD),
            *([again] if other_lines(table) else []),
            Button(say.plain("time-button-other"), OpenCard(Card.DRAW)),
        ]
    if due := table.exploration.come_due:
        yield say("time-screen-due", hour=due[0].hour, text=due[0].text, more=len(due) - 1)
        settle = controls.SettleEvent(event_key(due[0]), tell=True)
        yield [
            Button(say.plain("time-screen-due.tell"), settle, Style.GOOD),
            Button(say.plain("time-screen-due.pass"), settle.but(tell=False)),
        ]
    if requests := _requests(table)[-_REQUESTS_SHOWN:]:
        yield [
            Button(say.plain("time-button-allow", name=name), allow, Style.GOOD)
            for name, allow in requests
        ]
    if seen.minutes_left:
        yield say("activity-waits", duration=say.duration(seen.minutes_left))
        yield move_buttons(seen, INTERRUPTED, say)
    if seen.noise:
        yield say("noise-awaits-roll")
        yield move_buttons(seen, (PoolMove.ROLL,), say)


def _requests(table: Table) -> list[tuple[str, controls.AllowTask]]:
    """For an exception, from those who have something here to use it for."""
    return [
        (character.name, controls.AllowTask(character.id, request.serial))
        for request in table.checks.exemptions
        if not request.granted
        and (character := table.character(request.character))
        and (table.exploration.extended or character.id in to_roll(table))
    ]


def _turn(table: Table, seen: PublicExploration, say: Say) -> Iterator[Block]:
    if not seen.declared:
        return
    yield say.listing((gm_line(table, one, say, 40) for one in seen.declared), "\n", 1000)
    if seen.to_declare:
        yield say("still-to-declare", names=say.listing(seen.to_declare, most=250))
    if seen.to_declare or to_roll(table):
        yield small(say("time-screen-silent"))
    call = Button(say.plain("time-button-checks"), controls.CallChecks(), Style.GOOD)
    yield [*([call] if checkable(table) else []), card_button(Card.PLAYERS, say)]


def _called(table: Table) -> dict[str, CalledCheck]:
    """By the character's name."""
    return {
        character.name: one.check
        for one in table.exploration.declarations
        if one.check and (character := table.character(one.character))
    }


def gm_line(table: Table, one: PublicDeclaration, say: Say, most: int | None = None) -> Markup:
    """A declaration with its DC, and with its result even if that is blind."""
    check = _called(table).get(one.name)
    if check and check.roll:
        one = one.but(total=check.roll.total, succeeded=check.succeeded)
    stands = standing(one, say, check.dc if check else None)
    task = task_text(one.name, one.task and one.task.but(effect=None), say, most)
    return join("\n", [task, small(stands)]) if stands and one.check else dotted(task, stands)


def _more(seen: PublicExploration, say: Say) -> Iterator[Block]:
    yield [
        *move_buttons(seen, (PoolMove.ROLL,), say),
        card_button(Card.PLAYERS, say),
        *(form_button(one, say) for one in (GmForm.SET, GmForm.SPEND)),
        *move_buttons(seen, (PoolMove.REST,), say),
    ]
    yield small(say("time-screen-long-rest"))
    yield [
        card_button(Card.PLACES, say),
        card_button(Card.COMPLICATIONS, say),
        listing_button(Listing.EFFECTS, say),
        listing_button(Listing.EVENTS, say),
        Button(say.plain("time-button-extended"), controls.OpenWork()),
    ]
    yield [
        *(form_button(one, say) for one in (GmForm.ADVANCE, GmForm.ROLL)),
        card_button(Card.LISTS, say),
        card_button(Card.RESET, say),
    ]


def _waits(table: Table) -> bool:
    seen = public_exploration(table)
    turn_is_in = seen.declared and not (seen.to_declare or to_roll(table))
    held_up = seen.minutes_left or seen.noise or _requests(table)
    return bool(table.exploration.drawn or table.exploration.come_due or held_up or turn_is_in)


def _shows(table: Table, secret: Secret) -> bool:
    if isinstance(secret, events.ComplicationDrawn):
        return secret.text in table.exploration.drawn[:1]
    if isinstance(secret, events.EventCameDue):
        return any(one.text == secret.text for one in table.exploration.come_due[:1])
    if isinstance(secret, events.TaskDcSet | events.TaskCheckSeen):
        return secret.name in _called(table)
    return False


TAB = Tab(
    _page,
    waits=_waits,
    offered=lambda table: table.settings.game.fifth or table.exploration.is_under_way,
    for_player=doings,
    shows=_shows,
)
