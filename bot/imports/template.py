"""A party spreadsheet to fill in, with one character as an example."""

import csv
import io

from bot.imports.party_columns import Field, Game
from bot.rules.typed.vocabulary import ABILITIES, CHARACTERISTICS, spell
from bot.rules.values import Language, Term

# Excel expects the list separator of the user's own locale, and needs the BOM to see UTF-8.
_SEPARATOR = {Language.EN: ",", Language.RU: ";"}
_ENCODING = "utf-8-sig"
_EXAMPLE_NAME = {Language.EN: "Example", Language.RU: "Пример"}
_SCORE_HEADER = {Language.EN: "{} score", Language.RU: "{} (значение)"}


def party_template(game: Game, language: Language) -> bytes:
    def header(field: Field) -> str:
        return field.headers[language is Language.RU]

    def listed(*terms: str) -> str:
        return ", ".join(spell(Term(term), language) for term in terms)

    cells: dict[str, str | int] = {
        header(Field.NAME): _EXAMPLE_NAME[language],
        header(Field.PLAYER): "",
        header(Field.LEVEL): 1,
    }
    if game is Game.DRAW_STEEL:
        cells |= zip(map(listed, CHARACTERISTICS.terms), (2, 2, -1, 1, 0), strict=True)
        cells[header(Field.SKILLS)] = listed("Climb", "Lead", "Track")
    else:
        headers = (_SCORE_HEADER[language].format(listed(term)) for term in ABILITIES.terms)
        cells |= zip(headers, (8, 16, 14, 12, 13, 10), strict=True)
        cells[header(Field.SKILLS)] = listed("Perception", "Stealth", "Investigation")
        cells[header(Field.EXPERTISE)] = listed("Stealth")
        cells[header(Field.TOOLS)] = listed("Thieves' tools")
        cells[header(Field.ADVANTAGE)] = cells[header(Field.DISADVANTAGE)] = ""
    text = io.StringIO()
    csv.writer(text, delimiter=_SEPARATOR[language]).writerows([cells.keys(), cells.values()])
    return text.getvalue().encode(_ENCODING)
