import pytest

from bot.imports.characters.spreadsheet import CellNotANumber
from bot.imports.remarks import Remark
from bot.imports.tables import write_table
from bot.inspection import UnknownFile, inspect_file
from bot.rules.montage.plan import Plan
from bot.rules.sheets import Character, HeroSheet
from bot.rules.table import Prep, Table
from bot.rules.values import Language
from bot.views.adventure.preview import shipped_text
from bot.views.catalogue import has
from bot.views.wording import key_of
from tests.imports import files
from tests.imports.files import as_json

TABLE = Table(
    party=(Character(1, "Jorn", "7", HeroSheet({"might": 2})),),
    prep=Prep((Plan("Dunes"),)),
    counter=1,
)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            as_json(files.forge_steel_hero(name="__Тень__ `*`")),
            ["\n__Тень__ `*`\n", "Reason −1", "Climb"],
        ),
        (as_json(files.dnd_beyond()), ["Ort", "Stealth +3"]),
        (
            files.workbook(A=[["Name", "Player", "Dex"], ["Bob", "bob", 16]]),
            ["player: bob", "Check these:", "as scores"],
        ),
        (b"1-2 Bats\n3 Rats", ["2/3 (66.7 %) · Bats"]),
        (b"Name,Weight\nBats,3\nRats,1", ["3/4 (75 %) · Bats"]),
        (as_json(files.roll_table("d2", (1, 1, "Bats"), (2, 2, "Rats"))), ["1/2 (50 %) · Rats"]),
        (
            as_json(files.montage()),
            ["The desert", "Challenge: Dunes · uses: 2", "Twist: Storm", "Bones"],
        ),
        (write_table(TABLE, {}).data, ["Table export", "Jorn", "Might +2", "Montage plan: Dunes"]),
    ],
    ids=range(8),
)
def test_any_supported_file_is_recognised_and_shown_as_plain_text(data, expected):
    text = inspect_file(data, Language.EN)
    assert [part for part in expected if part not in text] == []
    assert "**" not in text
    assert "\\" not in text


def test_it_speaks_the_language_asked_for():
    text = inspect_file(b"Name,Dex\nBob,16", Language.RU)
    assert "Скрытность +3" in text
    assert "Bob: Нет значения" in text


@pytest.mark.parametrize("data", [b"%PDF-1.7", b'{"hello": 1}'])
def test_an_unknown_file_is_refused(data):
    with pytest.raises(UnknownFile):
        inspect_file(data, Language.EN)


def test_a_faulty_party_is_refused_and_not_taken_for_a_list():
    with pytest.raises(CellNotANumber):
        inspect_file(b"Name,Might\nJorn,strong", Language.EN)


@pytest.mark.parametrize("language", Language)
def test_every_remark_is_worded(language):
    keys = {key_of(kind) for kind in Remark.__subclasses__()} - {"about"} | {"about-character"}
    assert {key for key in keys if not has(language, key)} == set()


def test_an_adventure_is_printed_place_by_place():
    printed = inspect_file(shipped_text(Language.EN), Language.EN)
    assert printed.startswith("Adventure: The Sunken Bell\n6 places · 6 checks")
    assert "3. Wreckers' Den (die d4, a roll on entry)\n    passage · The vestry" in printed
    assert "    Strength save · DC 12 · " in printed
    assert "Deadline, hour 2: High water." in printed
