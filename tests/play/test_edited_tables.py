"""Table files that somebody edited into a shape that play never gives."""

import json

from tests.play import desert
from tests.wording import label


async def import_edited(stage, edit):
    file = json.loads(await stage.gm.download(await stage.gm("table export")))
    edit(file["table"])
    return await stage.gm("table import", file=("table.json", json.dumps(file).encode()))


async def test_a_counter_that_would_run_out_is_refused(stage):
    await desert.start(stage)
    refused = await import_edited(stage, lambda table: table.update(counter=10**12))
    assert "table.counter" in refused.refusal


async def test_two_extended_tasks_with_one_id_are_refused(stage):
    await stage.gm("task extended", name="Lock", actions=2)

    def twin(table):
        tasks = table["exploration"]["extended"]
        tasks.append(tasks[0] | {"name": "Door"})

    assert "table.exploration.extended" in (await import_edited(stage, twin)).refusal


async def test_a_skill_that_is_listed_twice_is_offered_once(stage):
    _, jorn, *_ = await desert.start(stage)
    await import_edited(stage, lambda table: table["party"][1]["hero"]["skills"].append("Lead"))
    assert (await jorn.tap("Test")).choices("skill") == ["Climb", "Lead", "Lift"]


async def test_a_challenge_that_is_named_like_a_mark_has_its_own_place_in_the_menu(stage):
    await desert.start(stage, challenges="Heat")
    await import_edited(stage, lambda t: t["montage"]["plan"]["challenges"][0].update(name="*"))
    (screen,) = (await desert.screen(stage.gm, "button-more", "button-challenges")).posts
    await stage.gm.pick(label("menu-challenge"), "*", screen)
    assert (await stage.gm.tap(label("button-edit-challenge"))).filled["name"] == "*"


async def test_a_misspelt_key_is_refused_by_name_and_the_party_stays(stage):
    await desert.start(stage)
    party = (await stage.stored()).party
    refused = await import_edited(stage, lambda table: table.update(Party=table.pop("party")))
    assert "table.Party" in refused.refusal
    assert "“party”" in refused.refusal
    assert (await stage.stored()).party == party != ()
