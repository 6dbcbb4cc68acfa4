"""The one way to declare a form, and what follows from the declaration.

A form remembers nothing. Its id holds a short mark of its subject and of what each field showed.
When it comes back it is declared again, for the table as it then is, and the marks tell which
fields were changed and whether the subject is still the same.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeVar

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
MARK_LENGTH = 6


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


class Field(Value, kw_only=True):
    """Labelled and hinted by its form's message, or else by `form-field`, unless they are given."""

    name: str
    read: Callable[[Values], Mapping[str, object]]
    """What the form's command is given, if this field was changed."""
    present: Values = ()
    filled: Values | None = None
    """Shown in place of the present value. Left as it is, it counts as a change."""
    options: Sequence[Option] | None = None
    """None for text. With none to choose from, the field is left out."""
    most: int = 0
    required: bool = False
    many: bool = False
    """Of at most ten options: Fix it tries each set of them against its mark."""
    label: str = ""
    hint: str = ""

    @property
    def shown(self) -> Values:
        return self.present if self.filled is None else self.filled


class Form(Value):
    fields: Sequence[Field]
    """At most five."""
    command: Callable[..., Command]
    subject: str = ""
    """If this differs by the time it is submitted, the form is refused."""
    title: str = ""
    control: Control | None = None
    """The one that opened it, with whatever has been settled since: who acts, in which round."""
    report: Callable[..., Message] | None = None
    """In place of the screen. It is given the new table and what the command was given."""

    @property
    def marks(self) -> list[str]:
        return [mark("", self.subject), *(mark(one.name, *one.present) for one in self.fields)]

    def read(self, answers: Answers, marks: Collection[str]) -> dict[str, object]:
        """What the changed fields say."""
        changed, given = changes(answers, marks), dict[str, object]()
        if self.marks[0] not in marks or any(
            values and name not in {one.name for one in self.fields}
            for name, values in changed.items()
        ):
            raise FormOutdated
        for field in self.fields:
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
            title=made.title or at.say.plain(self.key),
            control=made.control or control,
        )

    def _worded(self, field: Field, say: Say) -> Field:
        def words(name: str) -> str:
            keys = (f"{self.key}.{name}", f"form-field.{name}")
            return next((say.plain(key) for key in keys if has(say.language, key)), "")

        return field.but(
            label=field.label or words(field.name), hint=field.hint or words(f"{field.name}_hint")
        )


FORMS: list[Declared] = []
_BY_CONTROL: dict[type[Control], list[Declared]] = {}
Maker = Callable[[Viewer, C], Form]


def form(
    key: str, kind: type[C], /, *, for_gm: bool = True, acts: bool = False, **variant: object
) -> Callable[[Maker[C]], Maker[C]]:
    """Declare the form that a control opens. `key` is the message of its title and labels."""

    def declare(make: Maker[C]) -> Maker[C]:
        FORMS.append(declared := Declared(key, kind, variant, for_gm, acts, make))
        _BY_CONTROL.setdefault(kind, []).append(declared)
        return make

    return declare


def declared_for(control: Control) -> Declared | None:
    of_its_kind = _BY_CONTROL.get(type(control), ())
    return next((one for one in of_its_kind if control.but(**one.variant) == control), None)
