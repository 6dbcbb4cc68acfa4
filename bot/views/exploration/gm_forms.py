"""The GM's forms: passing time, and what is prepared behind the screen."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter

from bot.imports.lists.complications import read_pasted
from bot.imports.remarks import Remark
from bot.rules.caps import NAME, NOTE, TITLE, TYPED_LIST
from bot.rules.exploration.extended import SetExtendedTask, as_set, find_task
from bot.rules.exploration.hours import ScheduleEvent, read_hour, read_hours
from bot.rules.exploration.pacing import Advance, RollPool, SetPool, SpendTime
from bot.rules.exploration.places import AddComplications, SetPlace
from bot.rules.exploration.state import COMPLICATIONS, EVENT_TEXT, NOISY_ROLLS, Die, Place
from bot.rules.fifth.terms import Asked, terms_of
from bot.rules.play import Command
from bot.rules.table import Table
from bot.rules.typed.names import name_key, named
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS, TOOLS
from bot.rules.values import Term
from bot.views.exploration.cards import card, place_by_key
from bot.views.exploration.controls import (
    Card,
    FillGmForm,
    GmForm,
    Listing,
    OpenCard,
    OpenListing,
    UploadComplications,
)
from bot.views.exploration.forms import either
from bot.views.exploration.listings import extended_tasks, listing
from bot.views.exploration.menus import options_by_value
from bot.views.exploration.results import typed_clock
from bot.views.fields import choice, dc_field, flag, number, one_of, text, ticks, upload
from bot.views.forms import Field, Form, Viewer, form
from bot.views.imports import remark_lines
from bot.views.layout import Message, Option
from bot.views.wording import Say

_MOST_OPTIONS = 25


def _yes_or_no(name: str, say: Say) -> Field:
    """Left empty, it goes by the declared tasks."""
    options = [Option(say.plain(one), one) for one in ("yes", "no")]
    return Field(name=name, read=lambda values: {name: "yes" in values}, options=options)


@form("time-form-advance", FillGmForm, form=GmForm.ADVANCE)
def _advance(at: Viewer, control: FillGmForm) -> Form:
    fields = [text("note", NOTE), _yes_or_no("noisy", at.say), _yes_or_no("hurried", at.say)]
    return Form(fields, Advance, str(at.table.exploration.pool_serial))


@form("time-form-roll", FillGmForm, form=GmForm.ROLL)
def _roll_pool(at: Viewer, control: FillGmForm) -> Form:
    fields = [text("note", NOTE, required=True)]
    return Form(fields, RollPool, str(at.table.exploration.pool_serial))


@form("time-form-spend", FillGmForm, form=GmForm.SPEND)
def _spend(at: Viewer, control: FillGmForm) -> Form:
    rolls = [Option(str(count), str(count)) for count in range(NOISY_ROLLS.most + 1)]
    fields = [
        text("duration", NAME, required=True),
        number("noisy_rolls").but(options=rolls),
        flag("stop_early", present=True),
    ]
    return Form(fields, partial(SpendTime, stop_early=True))


@form("time-form-set", FillGmForm, form=GmForm.SET)
def _pool(at: Viewer, control: FillGmForm) -> Form:
    state = at.table.exploration
    now = state.time_of_day
    fields = [
        choice("die", Die, at.say, state.die_in_use),
        number("tokens", state.tokens),
        number("hours", state.hours),
        text("clock", NAME, "" if now is None else typed_clock(now), cleared="off"),
    ]
    return Form(fields, SetPool)


@form("time-form-event", FillGmForm, form=GmForm.EVENT)
def _event(at: Viewer, control: FillGmForm) -> Form:
    hours = at.table.exploration.hours
    so_far = at.say.plain("time-form-event.hour_help", hours=hours)
    fields = [
        text("text", EVENT_TEXT, required=True),
        text("hour", NAME, required=True).but(filled=(str(hours + 1),), help=so_far),
        text("repeat", NAME),
        flag("deadline"),
    ]

    def command(text: str, hour: str, repeat: str = "", deadline: bool = False) -> Command:
        return ScheduleEvent(read_hour(hour, hours), text, read_hours(repeat or "0"), deadline)

    def report(table: Table, **given: object) -> Message:
        return listing(table, OpenListing(Listing.EVENTS), at.actor.id, at.say)

    return Form(fields, command, report=report)


def _terms(name: str, terms: Iterable[Term], present: Term | None, say: Say) -> Field:
    """Emptied, it gives an empty text."""
    listed = list(dict.fromkeys([*filter(None, [present]), *terms]))[:_MOST_OPTIONS]
    options = options_by_value({one: say.term(one) for one in sorted(listed, key=say.term)})
    return one_of(name, options, present).but(read=lambda values: {name: "".join(values)})


@form("time-form-extended", FillGmForm, form=GmForm.EXTENDED)
def _extended(at: Viewer, control: FillGmForm) -> Form:
    state, say = at.table.exploration, at.say
    task = find_task(state, control.subject) if control.subject else None
    shown = as_set(task) if task else SetExtendedTask("", 0)

    def command(
        name: str = shown.name,
        skill: str | None = None,
        other_skill: str = "",
        tool: str | None = None,
        other_tool: str = "",
        **changed: object,
    ) -> Command:
        known = None if task else named(name, state.extended, attrgetter("name"))
        picked = skill and Asked(Term(skill)).written
        terms = {"skill": either(picked, other_skill), "tool": either(tool, other_tool)}
        changed |= {key: one or None for key, one in terms.items() if one is not None}
        return (as_set(known).but(was=None) if known else shown).but(name=name, **changed)

    def report(table: Table, **given: object) -> Message:
        return extended_tasks(table, say, by_gm=True)

    rolled = task.check.skill if task and task.check else None
    theirs = (one for one in terms_of(at.table.party) if one in TOOLS.terms)
    fields = [
        text("name", NAME, shown.name, required=True),
        number("actions", shown.actions or None, required=True),
        _terms("skill", (*CHARACTER_SKILLS.terms, *ABILITIES.terms), rolled, say),
        dc_field(shown.dc),
        ticks(noisy=shown.noisy),
    ]
    more = [
        _terms("tool", (*theirs, *TOOLS.terms), task.tool if task else None, say),
        text("other_tool", NAME),
        text("other_skill", TITLE),
    ]
    return Form(fields, command, report=report, more=more)


def _whose_list(at: Viewer, key: int) -> Field:
    filled = (place_by_key(at.table, key).name,) if key else ()
    names = [one.name for one in at.table.prep.exploration.places][: _MOST_OPTIONS - 1]
    options = options_by_value({name: name for name in (*names, *filled)})
    return one_of("place", options).but(filled=filled)


def list_as_added(table: Table, place: str | None, remarks: Sequence[Remark], say: Say) -> Message:
    """At its last leaf, where the new lines are."""
    at = OpenCard(Card.COMPLICATIONS, name_key(place) if place else 0, COMPLICATIONS.most)
    listed = card(table, at, say)
    return listed.but(lines=[*remark_lines(remarks, say), *listed.lines])


@form("time-form-complications", FillGmForm, form=GmForm.COMPLICATIONS)
def _complications(at: Viewer, control: FillGmForm) -> Form:
    def command(text: str, place: str | None = None) -> Command:
        return AddComplications(read_pasted(text, by_line=True).complications, place)

    def report(table: Table, text: str, place: str | None = None) -> Message:
        return list_as_added(table, place, read_pasted(text, by_line=True).remarks, at.say)

    fields = [text("text", TYPED_LIST, required=True), _whose_list(at, control.subject)]
    return Form(fields, command, report=report)


@form("time-form-import", UploadComplications)
def _import_complications(at: Viewer, control: UploadComplications) -> Form:
    return Form([upload(), _whose_list(at, control.place)])


@form("time-form-place", FillGmForm, form=GmForm.PLACE)
def _place(at: Viewer, control: FillGmForm) -> Form:
    like_the_rest = Place("", known=all(one.known for one in at.table.prep.exploration.places))
    place = place_by_key(at.table, control.subject) if control.subject else like_the_rest

    def command(name: str = place.name, **changed: object) -> Command:
        no_die = "die" in changed and changed["die"] is None
        known = None if place.name or place.known else False
        return SetPlace(name, no_die=no_die, was=place.name or None, known=known).but(**changed)

    def report(table: Table, name: str = place.name, **changed: object) -> Message:
        return card(table, OpenCard(Card.PLACE, name_key(name)), at.say)

    fields = [
        text("name", NAME, place.name, required=True),
        choice("die", Die, at.say, place.die, required=False),
        flag("roll_on_entry", place.roll_on_entry),
        flag("known", place.known),
        text("within", NAME, "".join(place.path[-1:])),
    ]
    return Form(fields, command, report=report)
