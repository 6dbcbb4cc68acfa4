"""Characters from a file of any supported kind, which is recognised by what is in it."""

from collections.abc import Callable

from bot.imports.characters.dnd_beyond import is_dnd_beyond, read_dnd_beyond
from bot.imports.characters.forge_steel import is_forge_steel_hero, read_forge_steel_hero
from bot.imports.characters.foundry_character import is_foundry_character, read_foundry_character
from bot.imports.characters.foundry_hero import is_foundry_hero, read_foundry_hero
from bot.imports.characters.long_story_short import is_long_story_short, read_long_story_short
from bot.imports.characters.sheets import ImportedCharacter
from bot.imports.characters.spreadsheet import find_header, read_party_table
from bot.imports.documents import is_json, parse_json, read_text
from bot.imports.grid import Grid, split_grids
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks
from bot.imports.text import NotText
from bot.imports.workbook import is_workbook, read_workbook, skip_other_sheets
from bot.rules.caps import PARTY
from bot.rules.typed.names import fold
from bot.rules.values import Refusal, Value

_Reader = Callable[[Node, Remarks], ImportedCharacter]
_FORMATS: tuple[tuple[Callable[[Node], bool], _Reader], ...] = (
    (is_forge_steel_hero, read_forge_steel_hero),
    (is_foundry_hero, read_foundry_hero),
    (is_foundry_character, read_foundry_character),
    (is_long_story_short, read_long_story_short),
    (is_dnd_beyond, read_dnd_beyond),
)


class NotACharacterFile(Refusal):
    pass


class NoCharactersFound(Refusal):
    pass


class NameRepeated(Refusal):
    name: str


class EntrySkipped(Remark):
    """A member of a list of sheets that is not a character."""

    position: int


class ImportedParty(Value):
    characters: tuple[ImportedCharacter, ...]
    remarks: tuple[Remark, ...] = ()


def read_party(data: bytes) -> ImportedParty:
    remarks = Remarks()
    if is_workbook(data):
        characters = _from_grids(read_workbook(data, remarks), remarks)
    else:
        try:
            text = read_text(data, remarks)
        except NotText:
            raise NotACharacterFile from None
        if is_json(text):
            characters = _from_json(Node(parse_json(text)), remarks)
        else:
            characters = _from_grids(split_grids(text), remarks)
    if not characters:
        raise NoCharactersFound
    names = [fold(character.name) for character in characters]
    for at, character in enumerate(characters):
        if names[at] in names[:at]:
            raise NameRepeated(character.name or "…")
    return ImportedParty(tuple(characters), remarks.all())


def _from_grids(grids: list[Grid], remarks: Remarks) -> list[ImportedCharacter]:
    header = find_header(grids)
    if header is None:
        raise NotACharacterFile
    skip_other_sheets(grids, header.grid, remarks)
    return read_party_table(header, remarks)


def _from_json(document: Node, remarks: Remarks) -> list[ImportedCharacter]:
    sheets = list(document)
    readers = [_reader_of(sheet) for sheet in sheets[: PARTY.most + 1]]
    if not any(readers):
        raise NotACharacterFile
    PARTY.count(len(sheets))
    characters = []
    for position, (sheet, read) in enumerate(zip(sheets, readers, strict=True), start=1):
        if read is None:
            remarks.add(EntrySkipped(position))
        elif len(sheets) == 1:
            characters.append(read(sheet, remarks))
        else:
            characters.append(read(sheet, own := Remarks()))
            remarks.add_about(characters[-1].name or str(position), own)
    return characters


def _reader_of(sheet: Node) -> _Reader | None:
    return next((read for recognises, read in _FORMATS if recognises(sheet)), None)
