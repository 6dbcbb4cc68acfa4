"""The cards and forms of challenges, phases and notes, for a plan and for the montage in play."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from bot.rules.caps import NOTE, PASSAGE, PICTURE, TITLE
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.current import require_same_montage, unfinished
from bot.rules.montage.editing import Edit, EditChallenge, EditNotes, EditSection
from bot.rules.montage.opening import is_on_the_board, visible_challenges
from bot.rules.montage.plan import (
    BRIEFING,
    CHALLENGES,
    SECTIONS,
    Challenge,
    NoPreset,
    Plan,
    Section,
)
from bot.rules.montage.state import Montage
from bot.rules.montage.typed_challenges import has_a_tail
from bot.rules.play import Stale
from bot.rules.table import Table
from bot.rules.typed.names import name_key
from bot.rules.values import Board, Value
from bot.views.fields import back_button, choice, flag, number, one_of, some_of, text
from bot.views.forms import Field, Form, Viewer, form
from bot.views.layout import Button, Menu, Message, Option, Style
from bot.views.markup import bold, escape, join
from bot.views.montage import controls
from bot.views.montage.challenges import (
    as_players_read,
    by_phase,
    notes_of,
    preview,
    rule_lines,
    secret_challenge,
)
from bot.views.montage.plans import plan_by_key, plan_message
from bot.views.wording import Say

_NONE = "-  -"

Named = TypeVar("Named", Challenge, Section)


class Subject(Value):
    """What is being edited."""

    plan: Plan
    key: int = 0
    montage: Montage | None = None

    @property
    def serial(self) -> int:
        return self.montage.round_serial if self.montage else 0

    def back(self, say: Say) -> Button:
        button = back_button(Board.MONTAGE, say, controls.Page.CHALLENGES)
        return button if self.montage else button.but(control=controls.ListChallenges(self.key))

    def form(self, at: Viewer, fields: list[Field], command: Callable[..., Edit]) -> Form:
        if self.montage:
            return Form(fields, command)
        return Form(
            fields,
            partial(command, base=self.plan),
            report=lambda table, **_: plan_challenges(subject_of(table, 0, self.key), at.say),
        )


def subject_of(table: Table, round_serial: int, plan: int) -> Subject:
    if plan:
        return Subject(plan_by_key(table, plan), plan)
    require_same_montage(table, round_serial)
    montage, _ = unfinished(table)
    return Subject(montage.plan, montage=montage)


def by_key(items: Iterable[Named], key: int) -> Named:
    if found := next((one for one in items if name_key(one.name) == key), None):
        return found
    raise Stale(Board.MONTAGE)


def challenge_rows(subject: Subject, say: Say) -> tuple[Menu, list[Button]]:
    listed, serial, key = subject.plan.challenges, subject.serial, subject.key
    new = Button(say.plain("button-new-challenge"), controls.PickChallenge(serial, plan=key))
    menu = Menu(say.plain("menu-challenge"), controls.OpenChallenge(serial, key), _options(listed))
    return menu, [new] if len(listed) < CHALLENGES.most else []


def _section_rows(subject: Subject, say: Say) -> tuple[Menu, list[Button]]:
    listed, serial, key = subject.plan.sections, subject.serial, subject.key
    new = Button(say.plain("button-new-phase"), controls.WriteSection(serial, plan=key))
    menu = Menu(say.plain("menu-phase"), controls.OpenSection(serial, key), _options(listed))
    return menu, [new] if len(listed) < SECTIONS.most else []


def _options(items: Iterable[Challenge | Section]) -> list[Option]:
    return [Option(one.name, one.name) for one in items]


def plan_challenges(subject: Subject, say: Say) -> Message:
    lines = by_phase(subject.plan, lambda one: secret_challenge(one, say))
    back = Button(say.plain("button-back"), controls.OpenPlan(subject.key, whole=False))
    listed = say.listing(lines, "\n", 3000) or say("no-challenges")
    (challenges, new), (phases, more) = challenge_rows(subject, say), _section_rows(subject, say)
    return Message([bold(subject.plan.title), listed], [challenges, phases, [*new, *more, back]])


def challenge_card(subject: Subject, key: int, say: Say) -> Message:
    one, where = by_key(subject.plan.challenges, key), (subject.serial, key, subject.key)
    lines = [bold(secret_challenge(one, say)), *as_players_read(one, say), *rule_lines(one, say)]
    row = [
        Button(say.plain("button-edit-challenge"), controls.PickChallenge(*where), Style.PRIMARY),
        Button(say.plain("button-challenge-rules"), controls.EditRules(*where)),
    ]
    if subject.montage and not is_on_the_board(subject.montage, one):
        row.append(reveal_button(subject.montage, one, say))
    return Message(lines, [[*row, subject.back(say)]])


def reveal_button(montage: Montage, challenge: Challenge, say: Say) -> Button:
    control = controls.RevealTwist(montage.round_serial, name_key(challenge.name))
    return Button(say.plain("button-reveal-twist"), control, Style.GOOD)


def section_card(subject: Subject, key: int, say: Say) -> Message:
    one = by_key(subject.plan.sections, key)
    own = (secret_challenge(c, say) for c in subject.plan.challenges if c.section == one.name)
    lines = [bold(one.name), say.listing(own, " · "), escape(one.notes)]
    control = controls.WriteSection(subject.serial, key, subject.key)
    edit = Button(say.plain("button-edit-challenge"), control, Style.PRIMARY)
    return Message([line for line in lines if line], [[edit, subject.back(say)]])


def notes_card(montage: Montage, say: Say) -> Message:
    """With those of the challenges on the board."""
    lines = notes_of(montage.plan, say)
    lines += (join("\n", [bold(c.name), c.notes]) for c in visible_challenges(montage) if c.notes)
    edit = Button(say.plain("button-edit-notes"), controls.WriteNotes(montage.round_serial))
    phases, new = _section_rows(Subject(montage.plan, montage=montage), say)
    row = [edit, *new, back_button(Board.MONTAGE, say)]
    return Message(lines or [say("no-notes")], [phases, row])


def preset_field(name: str, preset: Difficulty | None, say: Say) -> Field:
    members = (NoPreset.NONE, *Difficulty)
    return choice(
        name, members, say, preset or NoPreset.NONE, required=False, cleared=NoPreset.NONE
    )


def _state_field(subject: Subject, challenge: Challenge, say: Say, *, new: bool) -> Field:
    montage = subject.montage
    waits = montage and not (challenge.hidden or is_on_the_board(montage, challenge))
    present = "waiting" if waits else "hidden" if challenge.hidden else "shown"
    states = dict.fromkeys(["shown", present, "hidden", *([] if new else ["removed"])])
    return Field(
        name="state",
        read=lambda values: {"hidden": "hidden" in values, "remove": "removed" in values},
        present=(present,),
        options=[Option(say.plain(f"form-challenge.{one}"), one) for one in states],
        required=True,
    )


@form("form-challenge", controls.PickChallenge)
def _challenge(at: Viewer, control: controls.PickChallenge) -> Form:
    subject = subject_of(at.table, control.round_serial, control.plan)
    plan = subject.plan
    was = by_key(plan.challenges, control.challenge) if control.challenge else None
    # A known name typed for a new challenge means that one, as it does in the command.
    shown = was or plan.challenge("".join(at.answers.get("name", ()))) or Challenge("")
    fields = [
        text("name", TITLE, shown.name, required=True),
        text("description", NOTE, shown.description),
        preset_field("difficulty", shown.difficulty, at.say),
        number("uses", shown.uses, cleared=1),
        _state_field(subject, shown, at.say, new=not was),
    ]
    command: Callable[..., EditChallenge] = partial(
        EditChallenge, name=shown.name, was=was.name if was else None
    )

    def previewed(**given: object) -> Message | None:
        """Where more than a name was typed for the name."""
        edit = command(**given)
        marked = edit.marked(plan)
        doubtful = has_a_tail(marked.name) and not plan.challenge(marked.name)
        if edit.remove or (marked == Challenge(marked.name) and not doubtful):
            return None
        old = was or plan.challenge(marked.name) or marked
        return Message(preview([edit.edited(old.but(name=marked.name), marked)], at.say))

    return subject.form(at, fields, command).but(preview=previewed)


def _pick(name: str, items: Iterable[Challenge | Section], present: str, say: Say) -> Field:
    """With an option for none, since a phone cannot clear a choice. Its value is no tidy name."""
    options = _options(items)
    none = [Option(say.plain(f"form-rules.no_{name}"), _NONE)] if options else []
    field = one_of(name, [*none, *options], present or _NONE)
    return field.but(read=lambda values: {name: "".join(one for one in values if one != _NONE)})


@form("form-rules", controls.EditRules)
def _challenge_rules(at: Viewer, control: controls.EditRules) -> Form:
    subject = subject_of(at.table, control.round_serial, control.plan)
    plan, one = subject.plan, by_key(subject.plan.challenges, control.challenge)
    fields = [
        text("notes", PASSAGE, one.notes),
        text("consequence", NOTE, one.consequence),
        _pick("after", (other for other in plan.challenges if other != one), one.after, at.say),
        _pick("section", plan.sections, one.section, at.say),
        number("due", one.due or None),
    ]
    command = partial(EditChallenge, name=one.name, was=one.name)
    return subject.form(at, fields, command).but(title=one.name)


@form("form-phase", controls.WriteSection)
def _section(at: Viewer, control: controls.WriteSection) -> Form:
    subject = subject_of(at.table, control.round_serial, control.plan)
    plan = subject.plan
    one = by_key(plan.sections, control.section) if control.section else Section("")
    own = [c.name for c in plan.challenges if one.name and c.section == one.name]
    fields = [
        text("name", TITLE, one.name, required=True),
        text("notes", PASSAGE, one.notes),
        some_of("challenges", _options(plan.challenges), own),
        *([flag("remove")] if one.name else []),
    ]
    return subject.form(at, fields, partial(EditSection, was=one.name))


@form("form-notes", controls.WriteNotes)
def _notes(at: Viewer, control: controls.WriteNotes) -> Form:
    subject = subject_of(at.table, control.round_serial, control.plan)
    plan = subject.plan
    fields = [text("notes", BRIEFING, plan.notes), text("twist_notes", BRIEFING, plan.twist_notes)]
    if subject.montage:
        return subject.form(at, fields, EditNotes)
    return subject.form(at, [*fields, text("picture", PICTURE, plan.picture)], EditNotes).but(
        report=lambda table, **_: plan_message(table.prep.plans[-1], table, at.say, whole=True)
    )
