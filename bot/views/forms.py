"""The one way to declare a form, and what follows from the declaration.

A form remembers nothing. Its id holds a short mark of its subject and of what each field showed.
When it comes back it is declared again, for the table as it then is, and the marks tell which
fields were changed and whether the subject is still the same.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto
from itertools import combinations, islice
from typing import Any, TypeVar

from bot.rules.adventure.writeup import Writeup
from bot.rules.play import Actor, Command, require_gm
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.values import Refusal, Value
from bot.views.catalogue import has
from bot.views.layout import Control, Message, Option
from bot.views.wording import Say

Values = tuple[str, ...]
"""A field's text, or the values of its chosen options. Empty if there are none."""
Answers = Mapping[str, Values]
C = TypeVar("C", bound=Control)

MOST_FIELDS = 5
MOST_TICKS = 10
MARK_LENGTH = 6
MORE = "more…"
"""The name and the value of the tick that leads to a form's second page."""


class FormUnchanged(Refusal):
    pass


class FormOutdated(Refusal):
    pass


class FieldNeeded(Refusal):
    label: str


class Viewer(Value):
    table: Table
    actor: Actor
    say: Say
    answers: Answers = {}
    """Empty while the form is being opened."""
    writeup: Writeup = Writeup()
    """Of the place, if the control is `AtPlace`."""


class Page(Value):
    """As it was submitted, with the marks of what it showed."""

    answers: Answers = {}
    marks: Sequence[str] = ()
    texts: Sequence[str] = ()
    """The names of its fields of text."""


class Draft(Value):
    first: Page = Page()
    more: Page = Page()

    @property
    def answers(self) -> Answers:
        return {**self.first.answers, **self.more.answers}

    @property
    def marks(self) -> list[str]:
        return [*self.first.marks, *self.more.marks]


class Widget(Enum):
    PLAIN = auto()
    """Text, or a choice if there are options."""
    TICK = auto()
    TICKS = auto()
    FILE = auto()
    MEMBER = auto()
    CHANNEL = auto()


class Field(Value, kw_only=True):
    """Worded by its form's message, or else by `form-field`, unless the words are given."""

    name: str
    read: Callable[[Values], Mapping[str, object]]
    """What the form's command is given, if this field was changed."""
    present: Values = ()
    filled: Values | None = None
    """Shown in place of the present value. Left as it is, it counts as a change."""
    options: Sequence[Option] | None = None
    """None for text. With none to choose from, the field is left out."""
    widget: Widget = Widget.PLAIN
    most: int = 0
    required: bool = False
    many: bool = False
    label: str = ""
    hint: str = ""
    """An example, which works if it is typed in."""
    help: str = ""
    """Under the label, where it stays in sight."""

    @property
    def shown(self) -> Values:
        return self.present if self.filled is None else self.filled

    @property
    def is_left_out(self) -> bool:
        return self.options is not None and not self.options

    def marked(self, marks: Collection[str]) -> Values | None:
        """The options that one of the marks stands for. Of very many, only the smaller sets."""
        values = [str(one.value) for one in self.options or ()]
        sizes = range(len(values) + 1 if self.many else 2)
        picks = (pick for size in sizes for pick in combinations(values, size))
        fitting = (one for one in islice(picks, 2**MOST_TICKS) if mark(self.name, *one) in marks)
        return next(fitting, None)

    def changed_to(self, values: Values, marks: Collection[str]) -> Values:
        """Each of several ticks is a field of its own: one that was not touched is as it is now."""
        if not self.many or (shown := self.marked(marks)) is None:
            return values
        kept = (one for one in self.present if one in values or one not in shown)
        return tuple(dict.fromkeys([*kept, *(one for one in values if one not in shown)]))


class Form(Value):
    fields: Sequence[Field]
    """At most five, and four beside `more` unless the last is `ticks`."""
    command: Callable[..., Command] | None = None
    """None if a cog `receives` what the fields say, as for a file."""
    subject: str = ""
    """If this differs by the time it is submitted, the form is refused."""
    title: str = ""
    control: Control | None = None
    """The one that opened it, with whatever has been settled since: who acts, in which round."""
    report: Callable[..., Message | None] | None = None
    """In place of the screen. It is given the new table and what the command was given."""
    more: Sequence[Field] = ()
    """The second page."""
    preview: Callable[..., Message | None] | None = None
    """Given the same as the command. What it shows has to be confirmed."""

    def marks(self, *, more: bool = False) -> list[str]:
        fields = [mark(one.name, *one.present) for one in (self.more if more else self.fields)]
        return fields if more else [mark("", self.subject), *fields]

    def first_page(self, say: Say) -> list[Field]:
        fields = [one for one in self.fields if not one.is_left_out]
        if not self.more or any(one.required for one in self.more):
            return fields
        label = say.plain("button-more")
        behind = " · ".join(one.label for one in self.more)
        *others, last = fields
        if last.widget is Widget.TICKS:
            return [*others, last.but(options=[*(last.options or ()), Option(label, MORE, behind)])]
        tick = Field(name=MORE, read=lambda _: {}, widget=Widget.TICK, label=label, help=behind)
        return [*fields, tick]

    def changed(self, answers: Answers, marks: Collection[str]) -> Answers:
        fields = {one.name: one for one in (*self.fields, *self.more)}
        return {
            name: fields[name].changed_to(values, marks) if name in fields else values
            for name, values in changes(answers, marks).items()
        }

    def try_first_page(self, answers: Answers) -> None:
        """So that a slip is refused before the second page is filled in."""
        for field in self.fields:
            if values := answers.get(field.name):
                field.read(values)

    def read(self, answers: Answers, marks: Collection[str]) -> dict[str, object]:
        """What the changed fields say."""
        changed, given = self.changed(answers, marks), dict[str, object]()
        fields = (*self.fields, *self.more)
        if mark("", self.subject) not in marks or any(
            values and name not in {one.name for one in fields} for name, values in changed.items()
        ):
            raise FormOutdated
        for field in fields:
            if field.required and not answers.get(field.name, field.present):
                raise FieldNeeded(field.label)
            if field.name in changed:
                given |= field.read(changed[field.name])
        return given


def mark(name: str, *values: str) -> str:
    """Clients differ in how they end lines, and in whether they trim."""
    text = "\0".join([name, *("\n".join(value.strip().splitlines()) for value in sorted(values))])
    return f"{fingerprint(text):08x}"[:MARK_LENGTH]


def changes(answers: Answers, marks: Collection[str]) -> Answers:
    return {name: values for name, values in answers.items() if mark(name, *values) not in marks}


class Declared(Value):
    key: str
    kind: type[Control]
    variant: Mapping[str, object]
    """Where several forms share a control: the values of its fields that mean this one."""
    for_gm: bool
    acts: bool
    """Submitting it is an act even with nothing changed, as a roll is."""
    make: Callable[[Viewer, Any], Form]

    def form(self, at: Viewer, control: Control) -> Form:
        if self.for_gm:
            require_gm(at.table, at.actor)
        made = self.make(at, control)
        return made.but(
            fields=[self._worded(field, at.say) for field in made.fields],
            more=[self._worded(field, at.say) for field in made.more if not field.is_left_out],
            title=made.title or at.say.plain(self.key),
            control=made.control or control,
        )

    def _worded(self, field: Field, say: Say) -> Field:
        def words(name: str) -> str:
            keys = (f"{self.key}.{name}", f"form-field.{name}")
            return next((say.plain(key) for key in keys if has(say.language, key)), "")

        options = field.options
        if field.widget is Widget.TICKS:
            names = [one.value for one in options or ()]
            options = [Option(words(one), one, words(f"{one}_help")) for one in names]
        return field.but(
            options=options,
            label=field.label or words(field.name),
            hint=field.hint or words(f"{field.name}_hint"),
            help=field.help or words(f"{field.name}_help"),
        )


FORMS: dict[type[Control], list[Declared]] = {}
Maker = Callable[[Viewer, C], Form]


def form(
    key: str, kind: type[C], /, *, for_gm: bool = True, acts: bool = False, **variant: object
) -> Callable[[Maker[C]], Maker[C]]:
    """Declare the form that a control opens. `key` is the message of its title and labels."""

    def declare(make: Maker[C]) -> Maker[C]:
        FORMS.setdefault(kind, []).append(Declared(key, kind, variant, for_gm, acts, make))
        return make

    return declare


def declared_for(control: Control) -> Declared | None:
    of_its_kind = FORMS.get(type(control), ())
    return next((one for one in of_its_kind if control.but(**one.variant) == control), None)
