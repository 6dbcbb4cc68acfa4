"""The forms of an adventure: its file, a place's text, and what is given to the players."""

from collections.abc import Sequence

from bot.imports.adventures.reading import read_jotting
from bot.imports.adventures.writing import write_parts
from bot.imports.remarks import Remark
from bot.rules.adventure.importing import Jotting, WritePlace
from bot.rules.adventure.running import Tell, calling, who_noticed
from bot.rules.adventure.writeup import PARAGRAPH, Passage, Writeup
from bot.rules.caps import TITLE, TYPED_LIST
from bot.rules.fifth.terms import Asked, read_check
from bot.rules.play import Command, Stale
from bot.rules.table import Table
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS
from bot.rules.values import Board, Refusal, Term
from bot.views.adventure import pieces
from bot.views.adventure.controls import (
    AtPart,
    CallOtherwise,
    UploadAdventure,
    WriteNotes,
    WriteTelling,
)
from bot.views.adventure.place import Scene, leaf_with, page
from bot.views.exploration.cards import place_by_key
from bot.views.exploration.forms import either
from bot.views.fields import character_field, flag, one_of, some_of, text, upload
from bot.views.forms import Form, Viewer, form
from bot.views.imports import remark_lines
from bot.views.layout import Message, Option
from bot.views.markup import shortened, width

_THIEVES_TOOLS = Term("Thieves' tools")


class TooLongForForm(Refusal):
    most: int = TYPED_LIST.most


class SkillNotNamed(Refusal):
    pass


class NothingToTell(Refusal):
    pass


class WhisperHasNoPicture(Refusal):
    pass


@form("adventure-form-import", UploadAdventure)
def _upload(at: Viewer, control: UploadAdventure) -> Form:
    return Form([upload()])


@form("adventure-form-notes", WriteNotes)
def _notes(at: Viewer, control: WriteNotes) -> Form:
    place, old = place_by_key(at.table, control.place), at.writeup
    start, stop = (control.start, control.stop) if control.stop else (len(old.parts),) * 2
    edited = old.parts[start:stop]
    present = write_parts(edited, at.say.language)
    if len(edited) < stop - start:
        raise Stale(Board.TIME)
    if width(present) > TYPED_LIST.most:
        raise TooLongForForm
    remarks, new = list[Remark](), Jotting()

    def command(text: str) -> Command:
        nonlocal new
        new, remarks[:] = read_jotting(text)
        return WritePlace(place.name, old, start, stop, new)

    def report(table: Table, text: str) -> Message:
        writeup = Writeup((*old.parts[:start], *new.parts, *old.parts[stop:]))
        scene = Scene(table, place_by_key(table, control.place), writeup)
        shown = page(scene, leaf_with(scene, start, 0, at.say), at.say)
        return Message(remark_lines(remarks[:3], at.say), panel=shown)

    fields = [text("text", TYPED_LIST, present, required=not edited)]
    title = at.say.plain("adventure-form-notes", name=place.name)
    return Form(fields, command, Writeup(edited).digest, title, report=report)


def _back_to(at: Viewer, control: AtPart, table: Table) -> Message:
    scene = Scene(table, place_by_key(table, control.place), at.writeup)
    leaf = leaf_with(scene, pieces.found(at.writeup, control)[0], control.check, at.say)
    return Message(panel=page(scene, leaf, at.say))


@form("adventure-form-tell", WriteTelling, acts=True)
def _tell(at: Viewer, control: WriteTelling) -> Form:
    part = pieces.found(at.writeup, control)[1]
    if control.check:
        check = pieces.found_check(at.writeup, control)
        part, noticed = Passage(check.told), [str(one) for one in who_noticed(at.table, check)]
    elif isinstance(part, Passage):
        noticed = []
    else:
        raise Stale(Board.TIME)
    shown, private = part, bool(control.check)

    def command(
        text: str = shown.text,
        who: Sequence[str] = tuple(noticed),
        whisper: bool = private,
        pictures: bool = True,
    ) -> Command:
        if not (text or (pictures and shown.pictures)):
            raise NothingToTell
        if pictures and shown.pictures and (who or whisper):
            raise WhisperHasNoPicture
        theirs = tuple(map(int, who)) if who or whisper else None
        return Tell(text, shown.pictures if pictures else (), theirs, whisper, again=True)

    fields = [
        text("text", PARAGRAPH, shown.text),
        some_of("who", [Option(one.name, str(one.id)) for one in at.table.present], noticed),
        flag("whisper", private),
        *([flag("pictures", present=True)] if shown.pictures else []),
    ]
    return Form(fields, command, report=lambda table, **_: _back_to(at, control, table))


@form("adventure-form-call", CallOtherwise)
def _call(at: Viewer, control: CallOtherwise) -> Form:
    check, say = pieces.found_check(at.writeup, control), at.say

    def command(skill: str | None = None, other: str = "", who: int | None = None) -> Command:
        if not (typed := either(skill, other)):
            raise SkillNotNamed
        way = read_check(typed, at.table.party) if other else Asked(Term(typed))
        return calling(at.table, check.but(dc=way.dc or check.dc), way, who or 0)

    terms = sorted((*CHARACTER_SKILLS.terms, *ABILITIES.terms, _THIEVES_TOOLS), key=say.term)
    skills = one_of("skill", [Option(say.term(one), one) for one in terms])
    fields = [
        skills.but(help=shortened(" ".join(check.sentence.split()), 100)),
        text("other", TITLE),
        character_field("who", at.table.present),
    ]
    title = say.plain("adventure-form-call", dc=check.dc)
    return Form(
        fields, command, title=title, report=lambda table, **_: _back_to(at, control, table)
    )
