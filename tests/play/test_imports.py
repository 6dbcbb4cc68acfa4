import json
import sys
import threading

import pytest

from bot.imports.characters.party import read_party
from bot.imports.limits import MEGABYTE
from bot.rules.typed.vocabulary import ABILITIES
from bot.views.markup import signed
from tests.imports import files
from tests.imports.files import as_json, forge_steel_hero
from tests.wording import label, says

HEROES = ["keth-2025-08.ds-hero", "bellamy-2026-08.ds-hero", "keth-level7-2026-08.ds-hero"]
CHARACTERS = ["lss-vivaldi.json", "foundry-riswynn.json", "ddb-harkam.json", "ddb-ort.json"]


def upload(document):
    """The name says nothing: files are recognised by their content."""
    return "upload.bin", document.encode() if isinstance(document, str) else as_json(document)


def sample(reference, name):
    return name, (reference / "samples" / name).read_bytes()


def expected_of(reference, name):
    return json.loads(sample(reference, "expected.json")[1])[name]


async def seats(stage):
    table = await stage.stored()
    return {one.name: int(one.owner) for one in table.party} if table else {}


@pytest.mark.parametrize("name", HEROES)
async def test_a_sample_hero_has_the_values_that_forge_steel_gives(stage, reference, name):
    expected = expected_of(reference, name)
    answer = await stage.alice("party import", file=sample(reference, name))
    (hero,) = (await stage.stored()).party
    assert (hero.name, hero.hero.level) == (expected["name"], expected["level"])
    assert hero.hero.characteristics == expected["characteristics"]
    assert list(hero.hero.skills) == expected["skills"]
    for characteristic, value in expected["characteristics"].items():
        assert f"{characteristic.capitalize()} {signed(value)}" in answer.private
    assert ", ".join(expected["skills"]) in answer.private


@pytest.mark.parametrize("name", CHARACTERS)
async def test_a_sample_character_has_the_values_that_the_rules_give(stage, reference, name):
    expected = expected_of(reference, name)
    answer = await stage.alice("party import", file=sample(reference, name))
    (character,) = (await stage.stored()).party
    assert (character.name, character.fifth.level) == (expected["name"], expected["level"])
    assert character.fifth.proficiency_bonus == expected["proficiency_bonus"]
    values = dict(zip(ABILITIES.terms, expected["modifiers"].values(), strict=True))
    values |= {
        skill: expected[skill.lower()] for skill in ("Perception", "Stealth", "Investigation")
    }
    for term, value in values.items():
        assert character.fifth.modifier(term) == value
        assert f"{term} {signed(value)}" in answer.private


async def test_the_sample_montage_becomes_a_plan_in_secret(stage, reference):
    file = sample(reference, "fight-fire.ds-montage")
    (section,) = json.loads(file[1])["sections"]
    answer = await stage.gm("plan import", file=file)
    (plan,) = (await stage.stored()).prep.plans
    assert (plan.title, plan.difficulty) == ("Fight Fire", "moderate")
    assert [(one.name, one.uses, one.hidden) for one in plan.challenges] == [
        (one["name"], one["uses"], kind == "twists")
        for kind in ("challenges", "twists")
        for one in section[kind]
    ]
    assert "Bucket Chains" in answer.private
    assert "Bucket Chains" not in answer.public


async def test_the_sheet_is_shown_privately_with_what_was_left_out(stage):
    blessed = files.dnd_beyond(files.modifier("advantage", "perception", restriction="By smell"))
    answer = await stage.alice("party import", file=upload(blessed))
    assert "Stealth +3" in answer.private
    assert "By smell" in answer.private
    assert says("sheets-imported", names="Ort", names_count=1) in answer.public
    assert "Stealth" not in answer.public
    assert (await stage.stored()).gms == ()


async def test_importing_after_a_level_up_updates_the_character_in_place(stage):
    await stage.alice("party import", file=upload(forge_steel_hero(name="Пётр")))
    await stage.alice("party character", modifiers="Stealth +5")
    (before,) = (await stage.stored()).party
    await stage.alice("party import", file=upload(forge_steel_hero(name="петр", level=4)))
    (after,) = (await stage.stored()).party
    assert after.but(hero=before.hero) == before
    assert (before.hero.characteristics["might"], after.hero.characteristics["might"]) == (2, 3)


async def test_a_seat_with_only_the_members_name_becomes_the_imported_character(stage):
    await stage.alice("party join")
    (joined,) = (await stage.stored()).party
    answer = await stage.alice("party import", file=upload(forge_steel_hero()))
    await stage.alice("party import", file=upload(files.foundry_hero()))
    jorn, val = (await stage.stored()).party
    assert (jorn.id, jorn.name, val.name) == (joined.id, "Jorn", "Val")
    assert says("seat-renamed", old="Alice", new="Jorn") in answer.public


async def test_a_sheet_with_no_name_goes_to_the_members_character(stage):
    await stage.alice("party join", name="Jorn")
    answer = await stage.alice("party import", file=upload(forge_steel_hero(name="")))
    await stage.bob("party import", file=upload(forge_steel_hero(name="")))
    assert says("name-borrowed", name="Jorn") in answer.private
    assert await seats(stage) == {"Jorn": stage.alice.id, "Bob": stage.bob.id}


async def test_only_a_gm_imports_for_others(stage):
    hero = upload(forge_steel_hero())
    await stage.gm("party import", file=hero, player=stage.alice.member)
    before = await stage.stored()
    for attempt in (
        {"file": upload(files.foundry_hero()), "player": stage.carol.member},
        {"file": upload("Name,Player,Might\nVal,Bob,1\nKarrel,Carol,2")},
        {"file": upload(forge_steel_hero(level=4))},
    ):
        assert (await stage.bob("party import", **attempt)).refusal
    assert await stage.stored() == before
    await stage.gm("party import", file=upload(forge_steel_hero(level=4)))
    assert await seats(stage) == {"Jorn": stage.alice.id}


async def test_a_spreadsheets_players_are_found_by_name_nickname_id_or_mention(stage):
    erin = stage.person("Erin", nick="Ирина")
    stage.person("Alicent")
    stage.person("Twin one", nick="Twin")
    stage.person("Twin two", nick="Twin")
    players = ["@alice", "ирина", stage.bob.id, f"<@{stage.carol.id}>", "Gwen", "Twin", "1" * 18]
    rows = "".join(f"Hero {at},{player},1\n" for at, player in enumerate(players))
    answer = await stage.gm("party import", file=upload("Name,Player,Might\n" + rows))
    owners = [stage.alice, erin, stage.bob, stage.carol, stage.gm, stage.gm, stage.gm]
    assert list((await seats(stage)).values()) == [owner.id for owner in owners]
    assert answer.private.count(says("player-not-found")) == 2
    assert says("player-not-found", player="Twin", name="Hero 5") in answer.private
    assert says("import-hand-over") in answer.private


async def test_a_character_that_was_handed_over_stays_with_its_player(stage):
    await stage.gm("table gm")
    sheet = upload("Name,Player,Might\nJorn,the tall one,1")
    await stage.gm("party import", file=sheet)
    await stage.gm("party join", name="Jorn", player=stage.dave.member)
    answer = await stage.gm("party import", file=sheet)
    assert await seats(stage) == {"Jorn": stage.dave.id}
    assert says("player-not-found") not in answer.private


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary", says("not-a-character-file")),
        ("Name,Might\nVal,1\nKarrel,strong", says("cell-not-a-number", row=3, header="Might")),
        ("Name,Might\n" + "".join(f"Hero {number},1\n" for number in range(20)), "20"),
        ('{"name": ', says("broken-json", line=1)),
    ],
    ids=range(4),
)
async def test_a_failed_import_names_the_cause_and_changes_nothing(stage, text, cause):
    await stage.alice("party import", file=upload(forge_steel_hero()))
    before = await stage.stored()
    assert cause in (await stage.alice("party import", file=upload(text))).refusal
    assert await stage.stored() == before


async def test_a_file_past_the_limit_is_refused_without_being_downloaded(stage, monkeypatch):
    async def gone(url):
        raise OSError

    monkeypatch.setattr(stage.env.bot.http, "get_from_cdn", gone)
    refused = await stage.alice("party import", file=("big", bytes(8 * MEGABYTE + 1)))
    assert says("file-too-big", megabytes=8) in refused.refusal
    refused = await stage.alice("party import", file=upload("Name"))
    assert says("download-failed") in refused.refusal


@pytest.mark.parametrize(("game", "shown"), [("Draw Steel", "Might +2"), ("5e", "Stealth +7")])
async def test_the_template_is_offered_with_a_refusal_and_imports_as_it_is(stage, game, shown):
    await stage.alice("party import", file=upload("Dear diary"))
    offered = await stage.alice.tap(label("button-party-template", game=game))
    template = await stage.alice.download(offered)
    answer = await stage.alice("party import", file=("party.csv", template))
    assert shown in answer.private
    assert says("remarks-heading") not in answer.private


async def test_a_full_party_of_long_sheets_fits_discords_limits(stage):
    rows = "".join(f"__Герой__ {number};8;16;Скрытнасть\n" for number in range(20))
    answer = await stage.alice("party import", file=upload("Имя;Str;Dex;Навыки\n" + rows))
    assert len(await seats(stage)) == 20
    assert r"\_\_Герой\_\_ 19" in answer.private


async def test_a_file_is_parsed_off_the_event_loop(stage):
    threads = set()

    def note_thread(frame, event, _):
        if frame.f_code is read_party.__code__:
            threads.add(threading.current_thread())

    # A profiler on this thread would see the reader if the event loop ran it.
    sys.setprofile(note_thread)
    try:
        await stage.alice("party import", file=upload(forge_steel_hero()))
        assert not threads
        read_party(upload(forge_steel_hero())[1])
    finally:
        sys.setprofile(None)
    assert threads == {threading.current_thread()}
    assert await seats(stage) == {"Jorn": stage.alice.id}


async def test_heavy_armour_on_a_sheet_reaches_a_group_check_by_itself(stage):
    mail = {"equipped": True, "definition": {"id": 1, "stealthCheck": 2}}
    await stage.alice("party import", file=upload(files.dnd_beyond(inventory=[mail])))
    await stage.bob("party import", file=upload(files.foundry_character()))
    answer = await stage.gm("check group", skill="Stealth", mode="all")
    assert says("check-has-disadvantage", names="Ort", count=1) in answer.public


@pytest.mark.parametrize(
    ("name", "percents"),
    [
        ("foundry-old-twist.json", [100 / 6] * 6),
        ("foundry-v12-confusion.json", [10, 50, 20, 20]),
        ("foundry-v13-confusion.converted.json", [10, 50, 20, 20]),
    ],
)
async def test_a_sample_roll_table_is_drawn_from_with_its_odds(stage, reference, name, percents):
    answer = await stage.gm("complication import", file=sample(reference, name))
    assert says("complications-added", count=len(percents)) in answer.private
    assert ("Cardinal Directions" in answer.private) == ("v13" in name)
    listed = (await stage.stored()).prep.exploration.complications
    sides, drawn = sum(one.weight for one in listed), []
    for face in range(1, sides + 1):
        stage.dice.next(face)
        await stage.gm("complication draw")
        drawn += (await stage.stored()).exploration.drawn
        await stage.gm("table undo")
    assert set(stage.dice.rolled) == {sides}
    assert [100 * drawn.count(one.text) / sides for one in listed] == percents
