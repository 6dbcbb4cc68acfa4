"""Opening a declared form, and taking it from its submission to its command."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.interactions import drafts
from bot.interactions.components import custom_id, modal_of
from bot.interactions.drafts import DraftOver, Stage, tail_of
from bot.interactions.repeats import count_submission
from bot.interactions.visit import Visit
from bot.rules.play import Command, NothingToChange, Stale
from bot.rules.table import Table
from bot.rules.typed.names import name_key
from bot.rules.typed.reading import read_number
from bot.views.forms import (
    Declared,
    Draft,
    Field,
    Form,
    FormOutdated,
    FormUnchanged,
    Values,
    Viewer,
    declared_for,
)
from bot.views.layout import AtPlace, Control, Message

Receiver = Callable[..., Awaitable[None]]
R = TypeVar("R", bound=Receiver)

_RECEIVERS: dict[type[Control], Receiver] = {}


def receives(kind: type[Control]) -> Callable[[R], R]:
    """For a form with no command: it is given the visit, the control and what the fields say."""

    def register(receiver: R) -> R:
        _RECEIVERS[kind] = receiver
        return receiver

    return register


async def _viewer(visit: Visit, control: Control, draft: Draft | None) -> Viewer:
    at = Viewer(visit.table, visit.actor, visit.say, draft.answers if draft else {})
    if not (isinstance(control, AtPlace) and visit.by_gm):
        return at
    key = getattr(control, "place", name_key(visit.table.exploration.place))
    places = (one for one in visit.table.prep.exploration.places if name_key(one.name) == key)
    writeups = await visit.desk.tables.writeups(visit.address, places)
    return at.but(writeup=next(iter(writeups.values()), at.writeup))


async def _made(visit: Visit, control: Control, draft: Draft | None = None) -> Form:
    declared = declared_for(control)
    assert declared is not None
    return declared.form(await _viewer(visit, control, draft), control)


async def open_form(
    visit: Visit, control: Control, fill: Callable[[Field], Values | None] = lambda _: None
) -> None:
    await _open(visit, await _made(visit, control), fill)


async def _open(visit: Visit, made: Form, fill: Callable[[Field], Values | None]) -> None:
    _, stage, key = tail_of(visit.interaction)
    more = stage is Stage.MORE
    page = made.more if more else made.first_page(visit.say)
    if not page:
        raise FormOutdated
    fields = (one if (new := fill(one)) is None else one.but(filled=new) for one in page)
    assert made.control is not None
    tail = drafts.tail(visit.interaction, made.marks(more=more), stage, key)
    await visit.open(modal_of(made.title, custom_id(made.control) + tail, fields))


async def reopen(visit: Visit, control: Control) -> None:
    """Either page, with the present values, and over them what was changed."""
    interaction = visit.interaction
    draft, more = drafts.held(interaction), tail_of(interaction).stage is Stage.MORE
    if draft is None and more:
        raise DraftOver
    if draft is None:
        return await open_form(visit, control, lambda one: drafts.from_quotes(one, interaction))
    made = await _made(visit, control, draft if more else None)
    changed = made.changed(draft.answers, draft.marks)
    return await _open(visit, made, lambda field: changed.get(field.name))


async def submit(visit: Visit, declared: Declared, control: Control) -> None:
    """Either page, or the yes to a draft."""
    interaction = visit.interaction
    draft, (_, stage, key) = drafts.draft_of(interaction), tail_of(interaction)
    if stage is not Stage.FIRST and not draft.first.marks:
        raise DraftOver
    if not draft.marks and "character" in draft.answers:  # The first release asked here.
        answers = dict(draft.answers)
        if chosen := answers.pop("character"):
            control = control.but(who=read_number(chosen[0]))
        draft = draft.but(first=draft.first.but(answers=answers))
    count_submission(
        visit, (control, sorted(draft.answers.items())), drafts.opening_of(interaction)
    )
    # Out of reach of a second tap. Whatever leaves it undone puts it back.
    kept, place = visit.desk.drafts, (interaction.user.id, key)
    held = kept.pop(place, None)
    try:
        card = await _carry_out(visit, declared, control, draft, stage)
    finally:
        if held and not visit.committed:
            kept[place] = held
    if card:
        await visit.answer(drafts.with_draft(card[0], interaction, visit.say, card[1]))


def _given(declared: Declared, made: Form, draft: Draft) -> dict[str, object]:
    # A form of the first release has no marks, and is taken to have shown what is there now.
    given = made.read(draft.answers, draft.marks or [*made.marks(), *made.marks(more=True)])
    if not (given or declared.acts):
        raise FormUnchanged
    return given


async def _carry_out(
    visit: Visit, declared: Declared, control: Control, draft: Draft, stage: Stage
) -> tuple[Message, list[Stage]] | None:
    """Or else give what to show first, and where it leads."""
    say = visit.say
    try:
        made = await _made(visit, control, draft)
        more, confirm = [Stage.MORE] if made.more else [], [Stage.CONFIRM]
        needed = [one for one in made.more if one.required and one.name not in draft.answers]
        if needed or (more and drafts.asks_for_more(visit.interaction)):
            made.try_first_page(draft.first.answers)
            labels = say.listing(one.label for one in needed)
            going_on = say("form-needs", labels=labels) if needed else say("form-goes-on")
            return Message([going_on]), more if needed else more + confirm
        previewed = None if stage is Stage.CONFIRM else made.preview
        if previewed and (preview := previewed(**_given(declared, made, draft))):
            return preview, confirm + more
        if made.command is None:
            await _RECEIVERS[type(control)](visit, control, **_given(declared, made, draft))
        else:
            await _command(visit, declared, control, draft)
    except NothingToChange:
        raise FormUnchanged from None
    except Stale:
        raise FormOutdated from None
    return None


async def _command(visit: Visit, declared: Declared, control: Control, draft: Draft) -> None:
    made: Form
    given: dict[str, object]
    at = await _viewer(visit, control, draft)

    def command_for(table: Table) -> Command:
        nonlocal made, given
        made = declared.form(at.but(table=table), control)
        given = _given(declared, made, draft)
        assert made.command is not None
        return made.command(**given)

    step = await visit.commit(command_for)
    report = made.report and made.report(visit.table, **given)
    # Discord shows nobody what was typed into a form, so the answer need not be private.
    await visit.announce(step, private=report is not None, answer=report)
