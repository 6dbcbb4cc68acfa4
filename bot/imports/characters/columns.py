"""What the headers of a party's spreadsheet mean, and a template that has them."""

import csv
import io
import re
from enum import StrEnum, auto

from bot.imports.grid import Row
from bot.imports.remarks import ColumnSkipped, Remark, Remarks, excerpt
from bot.rules.fifth.entries import known_entry, likely_entries
from bot.rules.typed.names import fold, near_misses
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.vocabulary import (
    ABILITIES,
    CHARACTER_FEATURES,
    CHARACTER_SKILLS,
    CHARACTERISTICS,
    FIFTH_EDITION,
    HERO_FEATURES,
    HERO_SKILLS,
    SAVES,
    Vocabulary,
    Words,
    spell,
)
from bot.rules.values import Language, Refusal, Term, Value


class Game(StrEnum):
    DRAW_STEEL = "draw-steel"
    FIFTH = "fifth"


class Field(StrEnum):
    """Columns other than the games' own terms."""

    NAME = auto()
    PLAYER = auto()
    LEVEL = auto()
    SKILLS = auto()
    EXPERTISE = auto()
    TOOLS = auto()
    SAVES = auto()
    PROFICIENCY = auto()
    ADVANTAGE = auto()
    DISADVANTAGE = auto()
    FEATURES = auto()


LISTS = (Field.SKILLS, Field.TOOLS, Field.SAVES, Field.FEATURES)


class Marking(StrEnum):
    NONE = auto()
    SCORE = auto()
    MODIFIER = auto()
    PASSIVE = auto()


_HEADERS, _MARKS, _FILES = Words("party headers"), Words("markings"), Words("files")
_FIELDS = {header: Field(field) for header, field in _HEADERS.meanings.items()}
_MARKINGS = {Marking(marking): re.compile(_MARKS.pattern(marking)) for marking in _MARKS}
_DRAW_STEEL = Vocabulary(including=[CHARACTERISTICS, HERO_SKILLS, HERO_FEATURES])
_FIFTH = Vocabulary(including=[FIFTH_EDITION, CHARACTER_FEATURES])
_ROLLS = Words("rolls")
_SAVE = Phrases({"save": _ROLLS["save"]})
_SHORT = {short: Term(term) for short, term in Words("short headers").meanings.items()}
_SURELY_A_TYPO = 85


class RepeatedColumn(Refusal):
    row: int
    header: str


class HeaderGuessed(Remark):
    header: str
    taken: Term


class Column(Value):
    at: int
    header: str
    field: Field | None = None
    hero: Term | None = None
    fifth: Term | None = None
    """A header such as `History` or `Int` has a meaning in both games."""
    marking: Marking = Marking.NONE

    @property
    def game(self) -> Game | None:
        """The game that this column alone points to."""
        if self.field in (Field.EXPERTISE, Field.TOOLS, Field.SAVES, Field.PROFICIENCY):
            return Game.FIFTH
        if self.fifth and (not self.hero or self.marking in (Marking.SCORE, Marking.PASSIVE)):
            return Game.FIFTH
        return Game.DRAW_STEEL if self.hero and not self.fifth else None

    @property
    def is_ability(self) -> bool:
        return self.fifth in ABILITIES.terms


def known_columns(row: Row) -> list[Column]:
    columns = (_column(at, excerpt(cell)) for at, cell in enumerate(row.cells) if cell)
    return [column for column in columns if column]


def read_header(row: Row, remarks: Remarks) -> list[Column]:
    columns: dict[object, Column] = {}
    for at, header in enumerate(map(excerpt, row.cells)):
        column = _column(at, header) or _misspelt(at, header, remarks)
        if column is None:
            if header:
                remarks.add(ColumnSkipped(header))
            continue
        # Lists add up, so there may be several: `Skill 1`, `Skill 2`.
        repeats = column.field in LISTS
        meaning = at if repeats else (column.field, column.fifth or column.hero, column.marking)
        if columns.setdefault(meaning, column) is not column:
            raise RepeatedColumn(row.number, header)
    return [_as_ability(one, [*columns.values()], remarks) for one in columns.values()]


def _as_ability(column: Column, columns: list[Column], remarks: Remarks) -> Column:
    """Among fifth-edition abilities, `Endurance` is the missing Constitution, not a skill."""
    if column.game is not Game.DRAW_STEEL or column.hero not in HERO_SKILLS.terms:
        return column
    others = [one for one in columns if one is not column]
    if {one.game for one in others} - {None} != {Game.FIFTH}:
        return column
    missing = {*ABILITIES.terms} - {one.fifth for one in others}
    ability = next((one for one in likely_entries(str(column.hero)) if one in missing), None)
    if ability is None:
        return column
    remarks.add(HeaderGuessed(column.header, ability))
    return column.but(hero=None, fifth=ability)


def _column(at: int, header: str) -> Column | None:
    words = re.findall(r"[^\W\d_]+", fold(header))
    of_saves, others = _SAVE.split(" ".join(words))
    if of_saves and (
        not others or _FIELDS.get(" ".join(others)) in (Field.SKILLS, Field.PROFICIENCY)
    ):
        return Column(at, header, Field.SAVES)
    if not of_saves and header.endswith(")") and len(words) > 1 and ABILITIES.known(words[-1]):
        words.pop()  # `Stealth (Dex)`
    if field := _FIELDS.get(" ".join(words)):
        return Column(at, header, field)
    marking = next(
        (each for each, pattern in _MARKINGS.items() if any(map(pattern.fullmatch, words))),
        Marking.NONE,
    )
    rest = " ".join(w for w in words if not any(p.fullmatch(w) for p in _MARKINGS.values()))
    hero, fifth = _DRAW_STEEL.known(rest) or _SHORT.get(rest), _FIFTH.known(rest)
    if of_saves and (asked := known_entry(rest)) and asked.term in SAVES.terms:
        fifth = asked.term
    if marking is Marking.PASSIVE and fifth not in CHARACTER_SKILLS.terms:
        return None
    return Column(at, header, None, hero, fifth, marking) if hero or fifth else None


def _misspelt(at: int, header: str, remarks: Remarks) -> Column | None:
    """One slip in one word. A longer header, such as `Strength damage`, means something else."""
    if not header.isalpha() or len(header) < 5:
        return None
    fields = near_misses(header, _FIELDS, cutoff=_SURELY_A_TYPO)
    guesses = (*fields, *_DRAW_STEEL.guesses(header), *FIFTH_EDITION.guesses(header))
    if len(set(guesses)) != 1 or " " in guesses[0]:
        return None
    remarks.add(HeaderGuessed(header, Term(guesses[0])))
    column = _column(at, guesses[0])
    return column and column.but(header=header)


def party_template(game: Game, language: Language) -> bytes:
    def header(field: Field) -> str:
        return _HEADERS.shown(field, language)

    def listed(*terms: str) -> str:
        return ", ".join(spell(Term(term), language) for term in terms)

    cells: dict[str, str | int] = {
        header(Field.NAME): _FILES.shown("example", language),
        header(Field.PLAYER): "",
        header(Field.LEVEL): 1,
    }
    if game is Game.DRAW_STEEL:
        cells |= zip(map(listed, CHARACTERISTICS.terms), (2, 2, -1, 1, 0), strict=True)
        cells[header(Field.SKILLS)] = listed("Climb", "Lead", "Track")
    else:
        score = _FILES.shown("score header", language)
        headers = (score.format(listed(term)) for term in ABILITIES.terms)
        cells |= zip(headers, (8, 16, 14, 12, 13, 10), strict=True)
        cells[header(Field.SKILLS)] = listed("Perception", "Stealth", "Investigation")
        cells[_ROLLS.shown("save", language).capitalize()] = listed("Dexterity", "Intelligence")
        cells[header(Field.EXPERTISE)] = listed("Stealth")
        cells[header(Field.TOOLS)] = listed("Thieves' tools")
        cells[header(Field.ADVANTAGE)] = cells[header(Field.DISADVANTAGE)] = ""
    text = io.StringIO()
    # Excel expects the list separator of the user's own locale, and needs the BOM to see UTF-8.
    separator = {"comma": ",", "semicolon": ";"}[_FILES.shown("separator", language)]
    csv.writer(text, delimiter=separator).writerows([cells.keys(), cells.values()])
    return text.getvalue().encode("utf-8-sig")
