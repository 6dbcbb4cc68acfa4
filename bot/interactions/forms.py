"""Opening a declared form, submitting it, and keeping what was typed when it is refused."""

from collections.abc import Callable, Iterable, Mapping
from itertools import combinations
from typing import Any

import discord

from bot.interactions.components import custom_id, modal_of, read_custom_id, texts_on
from bot.interactions.desk import desk_of
from bot.interactions.visit import Visit
from bot.rules.play import Command, NothingToChange, Stale
from bot.rules.table import Table
from bot.rules.typed.reading import read_number
from bot.rules.values import Refusal
from bot.views.forms import (
    MARK_LENGTH,
    Declared,
    Field,
    Form,
    FormOutdated,
    FormUnchanged,
    Values,
    Viewer,
    changes,
    declared_for,
    mark,
)
from bot.views.layout import Button, Control, File, Message, Style
from bot.views.markup import join, passage, passages_in, width
from bot.views.wording import Say

_TEXT_INPUT = 4
_MOST_QUOTED = 3000


class DraftGone(Refusal):
    pass


def _tail(interaction: discord.Interaction, marks: Iterable[str]) -> str:
    """Phones show a form as it first came under its id, so each opening needs its own."""
    return f"/{''.join(marks)}/{interaction.id:x}"


def marks_in(interaction: discord.Interaction) -> list[str]:
    marks, _, _ = (interaction.custom_id or "").partition("/")[2].partition("/")
    return [marks[at : at + MARK_LENGTH] for at in range(0, len(marks), MARK_LENGTH)]


def _sent(interaction: discord.Interaction) -> list[dict[str, Any]]:
    data: Mapping[str, Any] = interaction.data or {}
    return [label["component"] for label in data.get("components", ()) if "component" in label]


def _answers(interaction: discord.Interaction) -> dict[str, Values]:
    return {
        field["custom_id"]: tuple(
            filter(str.strip, field.get("values") or [field.get("value") or ""])
        )
        for field in _sent(interaction)
    }


async def open_form(
    visit: Visit, control: Control, fill: Callable[[Field], Values | None] = lambda _: None
) -> None:
    declared = declared_for(control)
    assert declared is not None
    made = declared.form(Viewer(visit.table, visit.actor, visit.say), control)
    fields = (one if (new := fill(one)) is None else one.but(filled=new) for one in made.fields)
    id_ = custom_id(made.control or control) + _tail(visit.interaction, made.marks)
    await visit.open(modal_of(made.title, id_, fields))


async def submit(visit: Visit, declared: Declared, control: Control) -> None:
    answers, marks = _answers(visit.interaction), marks_in(visit.interaction)
    if not marks and (chosen := answers.pop("character", None)):  # The first release asked here.
        control = control.but(who=read_number(chosen[0]))
    made: Form
    given: dict[str, object]

    def command_for(table: Table) -> Command:
        nonlocal made, given
        made = declared.form(Viewer(table, visit.actor, visit.say, answers), control)
        # A form of the first release has no marks, and is taken to have shown what is there now.
        given = made.read(answers, marks or made.marks)
        if not (given or declared.acts):
            raise FormUnchanged
        return made.command(**given)

    try:
        step = await visit.commit(command_for)
    except NothingToChange:
        raise FormUnchanged from None
    except Stale:
        raise FormOutdated from None
    report = made.report and made.report(visit.table, **given)
    # Discord shows nobody what was typed into a form, so the answer need not be private.
    await visit.announce(step, private=report is not None, answer=report)


def with_draft(refusal: Message, interaction: discord.Interaction, say: Say) -> Message:
    """The refusal of a form, with its changed texts quoted and a button that reopens it.

    The button's marks tell which options were chosen and whose text each quote is, so that it too
    needs no memory. Only what is too long to quote is held for it, and attached.
    """
    changed = changes(_answers(interaction), marks_in(interaction))
    control = read_custom_id(interaction.custom_id or "")
    if not changed or control is None:
        return refusal
    typed = {one["custom_id"] for one in _sent(interaction) if one["type"] == _TEXT_INPUT}
    texts: list[str] = []
    marks: list[str] = []
    for name, values in changed.items():
        if values and name in typed:
            marks.append(mark(name, str(len(texts))))
            texts.append(values[0])
        else:
            marks.append(mark(name, *values))
    fix = Button(say.plain("button-fix-it"), control, Style.PRIMARY, tail=_tail(interaction, marks))
    refusal = refusal.but(rows=[*refusal.rows, [fix]])
    if width(quotes := join("\n", map(passage, texts))) > _MOST_QUOTED:
        desk_of(interaction).drafts[custom_id(control) + fix.tail] = texts
        return refusal.but(file=File("sandglass-form.txt", "\n\n".join(texts).encode()))
    return refusal.but(lines=[*refusal.lines, *([say("form-draft"), quotes] if texts else [])])


async def reopen(visit: Visit, control: Control) -> None:
    """With the present values, and over them what was changed."""
    interaction, marks = visit.interaction, marks_in(visit.interaction)
    texts = visit.desk.drafts.get(interaction.custom_id or "") or passages_in(
        "\n".join(texts_on(interaction.message))
    )

    def fill(field: Field) -> Values | None:
        if mark(field.name) in marks:
            return ()
        if field.options is not None:
            values = [str(one.value) for one in field.options]
            sizes = range(1, len(values) + 1 if field.many else 2)
            picks = (pick for size in sizes for pick in combinations(values, size))
            return next((pick for pick in picks if mark(field.name, *pick) in marks), None)
        for at in range(len(marks)):
            if mark(field.name, str(at)) in marks:
                if at >= len(texts):
                    raise DraftGone
                return (texts[at],)
        return None

    await open_form(visit, control, fill)
