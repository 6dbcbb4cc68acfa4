import pytest

from bot.imports.adventures.plans import (
    AbilitiesSkipped,
    ChallengeSkipped,
    DifficultyGuessed,
    NameCut,
    NotAPlanFile,
    SectionNoteSkipped,
    SummarySkipped,
    TwistNoteSkipped,
    read_plan,
)
from bot.imports.remarks import NoRoomFor, NumberClamped
from bot.rules.montage.plan import Challenge, OutcomeTexts, Plan
from tests.imports.files import as_json, forge_steel_hero, montage


def read(**parts):
    return read_plan(as_json(montage(**parts)))


def test_a_montage_becomes_a_plan_whose_twists_are_hidden():
    assert read().remarks == ()
    assert read(successLimitOverride="7").plan == Plan(
        "The desert",
        "Sand.\nMore sand.",
        success_limit=7,
        challenges=(
            Challenge("Dunes", uses=2, suggested=("Might", "Climb", "Sand lore")),
            Challenge("Storm", hidden=True, description="Wind"),
        ),
        outcomes=OutcomeTexts("Water", "Thirst", "Bones"),
    )


@pytest.mark.parametrize(
    ("found", "taken", "guessed"),
    [
        ("Easy", "easy", False),
        ("HARD", "hard", False),
        (None, "moderate", False),
        ("Extreme", "hard", True),
    ],
)
def test_a_difficulty_that_montages_lack_becomes_the_nearest(found, taken, guessed):
    imported = read(difficulty=found)
    assert imported.plan.difficulty == taken
    assert imported.remarks == ((DifficultyGuessed(found, taken),) if guessed else ())


def test_what_a_plan_has_no_room_for_is_named():
    challenges = [{"name": f"C{number}"} for number in (*range(26), 0)]
    imported = read(
        failureLimitOverride=99, sections=[{"challenges": challenges, "twistInfo": "Soon"}]
    )
    assert (len(imported.plan.challenges), imported.plan.failure_limit) == (25, 50)
    assert set(imported.remarks) == {
        NumberClamped("Failure limit", 99, 50),
        ChallengeSkipped("C0"),
        NoRoomFor(("C25",), 1, 25),
        TwistNoteSkipped("Soon"),
    }


@pytest.mark.parametrize("data", [b"Bats", b"%PDF-", as_json(forge_steel_hero())], ids=range(3))
def test_a_file_that_is_no_montage_is_refused(data):
    with pytest.raises(NotAPlanFile):
        read_plan(data)


def test_each_note_that_is_left_out_is_named_by_its_kind():
    section = {"description": "Act one", "challenges": [{"name": "Wall", "abilities": "Flight"}]}
    assert read(description="In short", sections=[section]).remarks == (
        SummarySkipped("In short"),
        SectionNoteSkipped("Act one"),
        AbilitiesSkipped(("Wall",)),
    )


def test_a_difficulty_in_a_name_becomes_secret():
    names = ["Wall (Hard)", "Fire, smoke [easy]", "Мост — средняя", "Tower (east)", "Fog (DC 15)"]
    imported = read(sections=[{"challenges": [{"name": name} for name in names]}])
    assert [(one.name, one.difficulty) for one in imported.plan.challenges] == [
        ("Wall", "hard"),
        ("Fire, smoke", "easy"),
        ("Мост", "medium"),
        ("Tower (east)", None),
        ("Fog", None),
    ]
    assert imported.remarks == (NameCut("Fog (DC 15)", "Fog"),)
