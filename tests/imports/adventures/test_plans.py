import pytest

from bot.imports.adventures.montage_challenges import NameCut
from bot.imports.adventures.montage_drafts import DifficultyGuessed, Renumbered, RestInNotes
from bot.imports.adventures.plans import NotAPlanFile, read_plan
from bot.imports.remarks import NoRoomFor, NumberClamped
from bot.rules.montage.plan import Challenge, OutcomeTexts, Plan, Section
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
    challenges = [{"name": f"C{number}"} for number in (0, *range(25))]
    imported = read(
        failureLimitOverride=99, sections=[{"challenges": challenges, "twistInfo": "Soon"}]
    )
    assert (len(imported.plan.challenges), imported.plan.failure_limit) == (25, 50)
    assert set(imported.remarks) == {
        NumberClamped("Failure limit", 99, 50),
        Renumbered("C0", "C0 2"),
        NoRoomFor(("C24",), 1, 25),
    }
    assert imported.plan.twist_notes == "Soon"


@pytest.mark.parametrize("data", [b"Bats", b"%PDF-", as_json(forge_steel_hero())], ids=range(3))
def test_a_file_that_is_no_montage_is_refused(data):
    with pytest.raises(NotAPlanFile):
        read_plan(data)


def test_nothing_that_the_director_wrote_is_dropped():
    wall = {"name": "Wall", "abilities": "Flight", "description": "It is **tall**. Test twice."}
    rope = {"name": "Rope", "description": "(if **Wall** was successful) Lower it.", "uses": 1}
    sections = [
        {"name": "Outside", "description": "Act one", "challenges": [wall, rope]},
        {
            "challenges": [{"name": "Wall"}, {"description": "A door."}, {}],
            "twistInfo": "After the second round, pick one.",
            "twists": [
                {"name": "Dogs"},
                {"name": "Bell", "description": "After round 3, it rings."},
            ],
        },
    ]
    scene = "![](https://a.example/b.png)\nNight *falls*."
    imported = read(description="In short", scene=scene, sections=sections)
    plan = imported.plan
    assert imported.remarks == (Renumbered("Wall", "Wall 2"),)
    assert (plan.scene, plan.picture) == ("Night falls.", "https://a.example/b.png")
    assert (plan.notes, plan.twist_notes) == (
        "In short",
        "Phase 2: After the second round, pick one.",
    )
    assert plan.sections == (Section("Outside", "Act one"), Section("Phase 2"))
    assert plan.challenges == (
        Challenge(
            "Wall",
            2,
            description="It is tall.",
            notes="Test twice.\nAbilities: Flight",
            section="Outside",
        ),
        Challenge("Rope", description="Lower it.", after="Wall", section="Outside"),
        Challenge("Wall 2", section="Phase 2"),
        Challenge("A door", description="A door.", section="Phase 2"),
        Challenge("Dogs", hidden=True, section="Phase 2", due=2),
        Challenge("Bell", hidden=True, description="It rings.", section="Phase 2", due=3),
    )


def test_what_is_too_long_for_the_players_goes_on_in_the_notes():
    sentences = [
        f"Wave number {number} rolls in from the grey and open sea." for number in range(40)
    ]
    surf = {"name": "Surf", "description": " ".join(sentences[:20])}
    imported = read(scene=" ".join(sentences), sections=[{"challenges": [surf]}])
    plan, (challenge,) = imported.plan, imported.plan.challenges
    assert f"{plan.scene} {plan.notes.removeprefix('… ')}" == " ".join(sentences)
    assert f"{challenge.description} {challenge.notes}" == surf["description"]
    assert [type(one) for one in imported.remarks] == [RestInNotes]


def test_skills_are_known_as_people_write_them():
    skills = "Navigation, Handle Animal, Intimidation, Performance, or Ride if mounted"
    (ford,) = read(sections=[{"challenges": [{"name": "Ford", "skills": skills}]}]).plan.challenges
    assert ford.suggested == ("Navigate", "Handle Animals", "Intimidate", "Perform", "Ride")
    assert "Ride if mounted" in ford.notes


def test_the_field_cases(reference):
    fenced = read_plan((reference / "cases/m01-obsidian-montage.md").read_bytes()).plan
    assert (fenced.success_limit, fenced.failure_limit, fenced.rounds) == (5, 3, 2)
    spelt = read_plan((reference / "cases/m02-skill-spellings.ds-montage").read_bytes()).plan
    skills = ("Navigate", "Handle Animals", "Intimidate", "Perform", "Ride")
    assert spelt.challenges[0].suggested[1:] == skills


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
