"""The kinds of field, the fields of each system's roll, and the one picker of characters."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from bot.rules.acting import WhichCharacter
from bot.rules.caps import DICE_TEXT, NAME, Cap
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.draw_steel.rolling import known_characteristic
from bot.rules.play import Actor
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.reading import read_dc, read_number
from bot.rules.values import Board, Term, UserId
from bot.views.controls import OpenScreen
from bot.views.dice import d20_edge, edges_and_banes
from bot.views.forms import Field, Values, Widget
from bot.views.layout import Button, ForCharacter, Message, Option, in_rows
from bot.views.markup import signed
from bot.views.wording import Say

_MOST_DIGITS = 8
_MOST_SKILLS_LISTED = 25
_EDGE_CHOICES = ((1, 0), (2, 0), (0, 1), (0, 2), (1, 1), (2, 1), (1, 2))


def _one(name: str, present: object, read: Callable[[str], object], cleared: object) -> Field:
    return Field(
        name=name,
        read=lambda values: {name: read(values[0]) if values else cleared},
        present=() if present in (None, "") else (str(present),),
    )


def text(
    name: str, cap: Cap, present: str = "", *, required: bool = False, cleared: str | None = ""
) -> Field:
    return _one(name, present, str, cleared).but(most=cap.most, required=required)


def number(
    name: str, present: int | None = None, *, required: bool = False, cleared: int | None = 0
) -> Field:
    return _one(name, present, read_number, cleared).but(most=_MOST_DIGITS, required=required)


def dc_field(present: int | None = None) -> Field:
    return _one("dc", present, read_dc, None).but(most=_MOST_DIGITS)


def choice(
    name: str,
    members: Iterable[StrEnum],
    say: Say,
    present: StrEnum | None = None,
    *,
    required: bool = True,
    cleared: object = None,
) -> Field:
    known = {str(one): one for one in members}
    options = [Option(say.label(one), value) for value, one in known.items()]
    return _one(name, present, known.get, cleared).but(options=options, required=required)


def flag(name: str, present: bool = False) -> Field:
    field = _one(name, "yes" if present else "no", "yes".__eq__, False)
    return field.but(widget=Widget.TICK)


def ticks(name: str = "ticks", /, **present: bool) -> Field:
    """Several flags in the room of one."""
    return Field(
        name=name,
        read=lambda values: {
            one: not was for one, was in present.items() if was != (one in values)
        },
        present=tuple(one for one, was in present.items() if was),
        options=[Option("", one) for one in present],
        widget=Widget.TICKS,
        many=True,
    )


def some_of(name: str, options: Sequence[Option], present: Iterable[str] = ()) -> Field:
    """The command is given the values of all that are ticked, in the order of the options."""
    order = [one.value for one in options]
    return Field(
        name=name,
        read=lambda values: {name: tuple(one for one in order if one in values)},
        present=tuple(one for one in order if one in present),
        options=options,
        many=True,
    )


def upload(name: str = "file", *, required: bool = True) -> Field:
    """The cog that `receives` the form gets the id that `read_upload` takes."""
    return _one(name, None, str, None).but(widget=Widget.FILE, required=required)


def member(name: str, *, required: bool = False) -> Field:
    def read(value: str) -> Actor:
        member_id, _, display_name = value.partition(" ")
        return Actor(UserId(member_id), display_name)

    return _one(name, None, read, None).but(widget=Widget.MEMBER, required=required)


def channel(name: str) -> Field:
    return _one(name, None, int, None).but(widget=Widget.CHANNEL, required=True)


def one_of(name: str, options: Sequence[Option], present: str | None = None) -> Field:
    return _one(name, present, str, "none").but(options=options)


def character_field(name: str, characters: Sequence[Character]) -> Field:
    options = [Option(one.name, str(one.id)) for one in characters]
    return _one(name, None, int, None).but(options=options)


def modifier_field(say: Say, key: str, *, known: bool) -> Field:
    return number("modifier", required=not known, cleared=None).but(
        label=say.plain(f"form-field.{key}"),
        help=say.plain(f"form-field.{key}_{'known' if known else 'help'}"),
    )


def dice_field(say: Say, key: str) -> Field:
    return number("dice", cleared=None).but(label=say.plain(f"form-field.{key}"))


def d20_fields(say: Say, *, known: bool, typed_dice: bool) -> list[Field]:
    """What a `D20Command` takes. A modifier that has to be asked for comes first."""
    edge = ticks("edge", advantage=False, disadvantage=False)
    fields = [edge, text("bonus", DICE_TEXT), modifier_field(say, "modifier", known=known)]
    fields += [dice_field(say, "d20")] if typed_dice else []
    return sorted(fields, key=lambda field: not field.required)


def counting(
    fields: list[Field], say: Say, advantage: bool, disadvantage: bool, bonus: str
) -> list[Field]:
    """`d20_fields` that say what the GM gave, or a player would add it a second time."""
    given = {"edge": d20_edge(advantage, disadvantage, say), "bonus": bonus}
    return [
        one.but(help=say.plain("form-field.counted", given=str(given[one.name])))
        if given.get(one.name)
        else one
        for one in fields
    ]


def characteristic_field(hero: Character, say: Say, present: Characteristic | None = None) -> Field:
    options = []
    for one in Characteristic:
        known = known_characteristic(hero, one)
        label = say.name(one) if known is None else f"{say.name(one)} {signed(known)}"
        options.append(Option(label, one))
    return choice("characteristic", Characteristic, say, present).but(options=options)


def skill_field(
    hero: Character, skills: Sequence[Term], say: Say, present: Term | None = None
) -> Field:
    if hero.hero is None or len(skills) > _MOST_SKILLS_LISTED:
        return text("skill", NAME, say.term(present) if present else "", cleared="none")
    listed = sorted({*skills, *([present] if present else [])}, key=say.term)
    return one_of("skill", [Option(say.term(skill), skill) for skill in listed], present)


def edges_field(say: Say, edges: int = 0, banes: int = 0) -> Field:
    """Its value is two digits: the edges, then the banes."""

    def read(values: Values) -> dict[str, int]:
        edges, banes = divmod(read_number(values[0]) if values else 0, 10)
        return {"edges": edges, "banes": banes}

    capped = min(edges, 2), min(banes, 2)
    options = [
        Option(edges_and_banes(*pair, say).capitalize(), f"{pair[0]}{pair[1]}")
        for pair in (*_EDGE_CHOICES, *([capped] if capped == (2, 2) else []))
    ]
    present = (f"{capped[0]}{capped[1]}",) if any(capped) else ()
    return Field(name="edges", read=read, present=present, options=options)


def picker(question: WhichCharacter, control: ForCharacter, table: Table, say: Say) -> Message:
    """One button for each character that a tap could mean."""
    buttons = [
        Button(name, control.meaning(table, who))
        for name, who in zip(question.names, question.ids, strict=True)
    ]
    return Message([say("pick-character")], in_rows(buttons))


def back_button(tab: Board, say: Say, page: int = 0) -> Button:
    return Button(say.plain("button-back"), OpenScreen(tab, page))
