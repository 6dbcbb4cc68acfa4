"""The forms of exploration."""

from collections.abc import Sequence
from enum import StrEnum

from bot.rules.caps import NAME, TITLE, TYPED_LIST, Cap
from bot.rules.exploration.state import EVENT_TEXT, NOISY_ROLLS, TASK_TEXT, Die
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.views.catalogue import has
from bot.views.exploration.controls import FillGmForm, GmForm, WorkOn, WriteEffect, WriteTask
from bot.views.exploration.results import typed_clock
from bot.views.fields import options_of, yes_or_no
from bot.views.layout import ChoiceField, Field, Form, Option, TextField
from bot.views.wording import Say

_NUMBER = Cap("number", 8)


class Manner(StrEnum):
    QUIET = "quiet"
    NOISY = "noisy"
    HURRIED = "hurried"
    INSTANT = "instant"
    INSTANT_NOISY = "instant-noisy"


class _Fields:
    """The fields of the form `key`, labelled by its attributes and hinted by `.<name>_hint`."""

    def __init__(self, key: str, say: Say) -> None:
        self._key = key
        self._say = say
        self.title = say.plain(key)

    def _label(self, name: str) -> str:
        return self._say.plain(f"{self._key}.{name}")

    def text(self, name: str, cap: Cap, value: str = "", *, required: bool = False) -> TextField:
        hinted = has(self._say.language, f"{self._key}.{name}_hint")
        hint = self._label(f"{name}_hint") if hinted else ""
        long = cap.most > TASK_TEXT.most
        return TextField(name, self._label(name), cap.most, value, hint, required, long)

    def choice(self, name: str, options: Sequence[Option], *, required: bool = True) -> ChoiceField:
        return ChoiceField(name, self._label(name), options, required)

    def flag(self, name: str) -> ChoiceField:
        return yes_or_no(name, self._label(name), self._say, selected=False)


def character_options(characters: Sequence[Character]) -> list[Option]:
    return [Option(one.name, str(one.id), selected=at == 0) for at, one in enumerate(characters)]


def task_form(characters: Sequence[Character], say: Say) -> Form:
    """`characters` are those to choose from, or none if there is no choice to make."""
    form = _Fields("time-form-task", say)
    fields: list[Field] = [
        form.choice("character", character_options(characters)),
        form.text("what", TASK_TEXT, required=True),
        form.choice("manner", options_of(Manner, say, Manner.QUIET)),
        form.text("effect", TITLE),
    ]
    return Form(form.title, WriteTask(), fields)


def work_form(task: int, characters: Sequence[Character], say: Say) -> Form:
    form = _Fields("time-form-work", say)
    who = form.choice("character", character_options(characters))
    return Form(form.title, WorkOn(task), [who, form.text("modifier", _NUMBER)])


def effect_form(say: Say, *, for_gm: bool) -> Form:
    form = _Fields("time-form-effect", say)
    fields: list[Field] = [
        form.text("name", NAME, required=True),
        form.text("duration", NAME),
        form.text("on", NAME),
    ]
    return Form(form.title, WriteEffect(), [*fields, form.flag("hidden")] if for_gm else fields)


def gm_form(which: GmForm, table: Table, say: Say) -> Form:
    form = _Fields(f"time-form-{which}", say)
    return Form(form.title, FillGmForm(which), _gm_fields(which, form, table, say))


def _gm_fields(which: GmForm, form: _Fields, table: Table, say: Say) -> list[Field]:
    state = table.exploration
    match which:
        case GmForm.SPEND:
            rolls = [Option(str(count), str(count)) for count in range(NOISY_ROLLS.most + 1)]
            return [
                form.text("duration", NAME, required=True),
                form.choice("noisy_rolls", rolls, required=False),
            ]
        case GmForm.SET:
            return [
                form.choice("die", options_of(Die, say, state.die_in_use)),
                form.text("tokens", _NUMBER, str(state.tokens)),
                form.text("hours", _NUMBER, str(state.hours)),
                form.text("clock", NAME, "" if state.clock is None else typed_clock(state.clock)),
            ]
        case GmForm.EVENT:
            return [
                form.text("text", EVENT_TEXT, required=True),
                form.text("hour", _NUMBER, str(state.hours + 1), required=True),
                form.text("repeat", _NUMBER),
                form.flag("deadline"),
            ]
        case GmForm.EXTENDED:
            return [
                form.text("name", NAME, required=True),
                form.text("actions", _NUMBER, required=True),
                form.text("skill", NAME),
                form.text("dc", _NUMBER),
                form.flag("noisy"),
            ]
        case GmForm.COMPLICATIONS:
            return [form.text("text", TYPED_LIST, required=True), form.text("place", NAME)]
        case GmForm.PLACE:
            return [
                form.text("name", NAME, required=True),
                form.choice("die", options_of(Die, say), required=False),
                form.flag("roll_on_entry"),
            ]
