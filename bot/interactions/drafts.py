"""What was typed into a form, from its submission until it has had its effect.

A form's id, and that of each button that leads back to it, is `control/marks/opening/stage key`.
The key finds the draft in memory. The first page outlives a restart too: the marks on Fix it tell
which options were chosen, and whose text each quote beside it is.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

import discord

from bot.interactions.components import read_custom_id, texts_on
from bot.interactions.desk import desk_of
from bot.rules.values import Language, Refusal
from bot.views.forms import MARK_LENGTH, MORE, Draft, Field, Page, Values, Widget, changes, mark
from bot.views.layout import Button, File, Message, Style
from bot.views.markup import join, passage, passages_in, width
from bot.views.wording import Say

_TEXT_INPUT, _USER_SELECT = 4, 5
_MOST_QUOTED = 3000


class DraftGone(Refusal):
    pass


class DraftOver(Refusal):
    """It has had its effect, or was forgotten."""


class Stage(StrEnum):
    FIRST = "f"
    MORE = "m"
    CONFIRM = "c"


_STAGES = {one.value: one for one in Stage}
_LABELS = {Stage.FIRST: "button-fix-it", Stage.MORE: "button-more", Stage.CONFIRM: "button-confirm"}


class Tail(NamedTuple):
    marks: list[str]
    stage: Stage
    key: str


def tail_of(interaction: discord.Interaction) -> Tail:
    _, marks, _, draft, *_ = f"{interaction.custom_id or ''}///".split("/")
    stage = _STAGES.get(draft[:1], Stage.FIRST)
    each = [marks[at : at + MARK_LENGTH] for at in range(0, len(marks), MARK_LENGTH)]
    return Tail(each, stage, draft[1:])


def opening_of(interaction: discord.Interaction) -> int:
    """The interaction that opened the form. Zero for a form of the first release."""
    opening = f"{interaction.custom_id or ''}//".split("/")[2]
    return int(opening, 16) if re.fullmatch("[0-9a-f]+", opening) else 0


def tail(interaction: discord.Interaction, marks: Iterable[str], stage: Stage, key: str) -> str:
    """Phones show a form as it first came under its id, so each opening needs its own."""
    return f"/{''.join(marks)}/{interaction.id:x}" + (f"/{stage}{key}" if key else "")


def _sent(interaction: discord.Interaction) -> list[dict[str, Any]]:
    data: Mapping[str, Any] = interaction.data or {}
    return [label["component"] for label in data.get("components", ()) if "component" in label]


def _values(field: Mapping[str, Any], interaction: discord.Interaction) -> Values:
    if isinstance(field.get("value"), bool):
        return ("yes" if field["value"] else "no",)
    values = tuple(filter(str.strip, field.get("values") or [field.get("value") or ""]))
    if field["type"] == _USER_SELECT:
        return tuple(f"{one} {_name_of(one, interaction)}" for one in values)
    return values


def _name_of(member_id: str, interaction: discord.Interaction) -> str:
    data: Mapping[str, Any] = interaction.data or {}
    member, user = (
        data["resolved"].get(one, {}).get(member_id, {}) for one in ("members", "users")
    )
    return str(member.get("nick") or user.get("global_name") or user.get("username"))


def asks_for_more(interaction: discord.Interaction) -> bool:
    return any(
        MORE in one.get("values", ()) or (one["custom_id"] == MORE and one["value"])
        for one in _sent(interaction)
    )


def held(interaction: discord.Interaction) -> Draft | None:
    return desk_of(interaction).drafts.get((interaction.user.id, tail_of(interaction).key))


def draft_of(interaction: discord.Interaction) -> Draft:
    """What is held, with the page that this interaction brings."""
    marks, stage, _ = tail_of(interaction)
    answers = {
        one["custom_id"]: tuple(value for value in _values(one, interaction) if value != MORE)
        for one in _sent(interaction)
        if one["custom_id"] != MORE
    }
    texts = [one["custom_id"] for one in _sent(interaction) if one["type"] == _TEXT_INPUT]
    draft, page = held(interaction) or Draft(), Page(answers, marks, texts)
    if interaction.type is not discord.InteractionType.modal_submit:
        return draft
    return draft.but(more=page) if stage is Stage.MORE else draft.but(first=page)


def with_draft(
    message: Message,
    interaction: discord.Interaction,
    say: Say,
    onward: Sequence[Stage] = (),
) -> Message:
    """With the form's changed texts quoted, and buttons that lead `onward` and back to it."""
    draft, control = draft_of(interaction), read_custom_id(interaction.custom_id or "")
    if control is None or not (onward or changes(draft.answers, draft.marks)):
        return message
    key = tail_of(interaction).key or mark(str(interaction.id))
    desk_of(interaction).drafts[interaction.user.id, key] = draft
    texts, marks = _quotable(draft.first)
    first, *others = (
        Button(
            say.plain(_LABELS[stage]),
            control,
            tail=tail(interaction, marks if stage is Stage.FIRST else (), stage, key),
        )
        for stage in dict.fromkeys([*onward, Stage.FIRST, *[Stage.MORE] * bool(draft.more.marks)])
    )
    message = message.but(rows=[*message.rows, [first.but(style=Style.PRIMARY), *others]])
    if width(quotes := join("\n", map(passage, texts))) > _MOST_QUOTED:
        return message.but(file=File("sandglass-form.txt", "\n\n".join(texts).encode()))
    return message.but(lines=[*message.lines, *([say("form-draft"), quotes] if texts else [])])


def _quotable(page: Page) -> tuple[list[str], list[str]]:
    """The page's changed texts, and a mark for each changed field."""
    texts: list[str] = []
    marks: list[str] = []
    for name, values in changes(page.answers, page.marks).items():
        if values and name in page.texts:
            marks.append(mark(name, str(len(texts))))
            texts.append(values[0])
        else:
            marks.append(mark(name, *values))
    return texts, marks


def from_quotes(field: Field, interaction: discord.Interaction) -> Values | None:
    """What a field was changed to, as far as the tapped message tells."""
    marks = tail_of(interaction).marks
    if mark(field.name) in marks:
        return ()
    if field.options is not None:
        return field.marked(marks)
    if field.widget is Widget.TICK:
        return next(((one,) for one in ("yes", "no") if mark(field.name, one) in marks), None)
    for at in range(len(marks)):
        if mark(field.name, str(at)) in marks:
            texts = _quotes_on(interaction.message)
            if at >= len(texts) or len(texts[at]) > field.most:
                raise DraftGone
            return (texts[at],)
    return None


def _quotes_on(message: discord.Message | None) -> list[str]:
    """A refusal may quote something of its own, and an edit may have taken the draft away."""
    lines = "\n".join(texts_on(message)).split("\n")
    headings = {Say(language)("form-draft") for language in Language}
    start = next((at for at, line in enumerate(lines) if line in headings), len(lines))
    return passages_in("\n".join(lines[start:]))
