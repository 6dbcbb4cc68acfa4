"""A way from `/play` to something, written in the catalogue's keys, and how it is walked."""

from dataclasses import dataclass, field, replace

from bot.views.forms import MORE
from tests.play.stage import TICK
from tests.wording import english, label


class Words:
    """A label that is not a plain key: `Words("button-game-sheet", game="5e")`."""

    def __init__(self, key, /, **variables):
        self.key, self.variables = key, variables


@dataclass(frozen=True)
class Named:
    """A button or an option that bears a name from the scene."""

    name: str


@dataclass(frozen=True)
class Pick:
    menu: str
    option: str | Words | Named


class Send:
    """Submit the open form, on the way to what it leads to."""

    def __init__(self, **typed):
        self.typed = typed


def text_of(step, catalogue=english):
    match step:
        case Named(name):
            return name
        case Words():
            return catalogue.label(step.key, **step.variables)
    return catalogue.label(step)


@dataclass(frozen=True)
class Way:
    """`who` is "gm" or a player of the stage. A step is a button's key, or one of the above."""

    scene: object
    who: str
    steps: tuple = ()
    entry: str = field(default="", compare=False)
    """The field or the tick of the form at its end that is meant, if one is."""

    def to(self, *steps):
        return replace(self, steps=(*self.steps, *steps))

    def field(self, name):
        return replace(self, entry=name)

    def __str__(self):
        shown = (
            f"{text_of(one.menu)}" if isinstance(one, Pick) else text_of(one)
            for one in self.steps
            if not isinstance(one, Send)
        )
        return " › ".join(["`/play`", *shown])


class Reach:
    """An option is the field or tick of its own name in the way's form, unless it is given here:
    as the name of another field, or as a way of its own.
    """

    def __init__(self, way, /, **options):
        self.way, self.options = way, options

    def of(self, option):
        given = self.options.get(option, option)
        return given if isinstance(given, Way) else self.way.field(given)


async def walk(stage, way):
    """Each step is taken on what the one before it brought. Gives what the last one brought."""
    person = getattr(stage, way.who)
    answer = await person("play")
    for step in way.steps:
        if isinstance(step, Send):
            answer = await person.submit(answer, **step.typed)
            continue
        wanted = text_of(step.menu if isinstance(step, Pick) else step)
        posts = [one for one in answer.posts if wanted in (*one.enabled_buttons, *one.menus)]
        offered = [[*one.enabled_buttons, *one.menus] for one in answer.posts]
        assert posts, f"{way}: no {wanted} among {offered}, under {answer.private or answer.public}"
        if isinstance(step, Pick):
            answer = await person.pick(wanted, text_of(step.option), posts[-1])
            assert answer.form is None, f"{way}: a pick that opens a form cannot be made twice"
        else:
            answer = await person.tap(wanted, posts[-1])
    return answer


def _entries(opened):
    ticks = (one["value"] for each in opened.fields.values() for one in each.get("options", ()))
    return {*opened.fields, *ticks}


async def entries_of(person, opened):
    """The names of a form's fields and ticks, on both of its pages."""
    if opened.form is None:
        return set()
    found = _entries(opened)
    if MORE in found:
        *_, (name, last) = opened.fields.items()
        typed = {name: True if last["type"] == TICK else label("button-more")}
        for name, one in opened.fields.items():
            if one.get("required", one["type"] != TICK) and not opened.filled[name]:
                typed.setdefault(name, opened.choices(name)[0] if "options" in one else "1")
        card = await person.submit(opened, **typed)
        found |= _entries(await person.tap(label("button-more"), card.posts[-1]))
    return found
