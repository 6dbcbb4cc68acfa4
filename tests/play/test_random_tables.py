import pytest

from tests.imports.lists.test_random_tables import BY_TERRAIN, DAY, NIGHT, TWO_TABLES
from tests.imports.lists.test_tables import rows, table
from tests.wording import label, says


def upload(text):
    return "notes.md", text.encode()


async def prep(stage):
    return (await stage.stored()).prep.exploration


def picker(answer):
    (post,) = answer.posts
    assert post.private
    return post


@pytest.mark.parametrize("text", [TWO_TABLES, BY_TERRAIN], ids=["tables", "columns"])
async def test_the_gm_picks_the_table_or_the_column_in_private(stage, text):
    await stage.gm("table gm")
    answer = await stage.gm("complication import", file=upload(text), place="Fen")
    assert says("pick-table", count=2) in answer.private
    assert "Owls · Eels" in picker(answer).text
    assert not (await prep(stage)).places

    picked = await stage.gm.pick(label("pick-table.menu"), "2. Night")
    assert says("complications-added", count=2) in picked.private
    assert not picked.public
    (place,) = (await prep(stage)).places
    assert (place.name, rows(place)) == ("Fen", NIGHT)


async def test_the_form_offers_the_same_choice(stage):
    screen = await stage.gm("table gm")
    form = await stage.gm.send_control("t.upload:0", screen.posts[-1])
    await stage.gm.submit(form, file=upload(TWO_TABLES))
    await stage.gm.pick(label("pick-table.menu"), "1. Day")
    assert rows(await prep(stage)) == DAY


async def test_only_the_picked_tables_doubts_are_told(stage):
    text = f"{TWO_TABLES}\n\n## Dusk\n\n" + table("Roll | Result", "2-6 | Bats", "7-12 | Moths")
    await stage.gm("complication import", file=upload(text))
    day = await stage.gm.pick(label("pick-table.menu"), "1. Day")
    assert says("remarks-heading") not in day.private
    await stage.gm("complication import", file=upload(text))
    dusk = await stage.gm.pick(label("pick-table.menu"), "3. Dusk")
    assert says("dice-guessed", formula="2d6", low=2, high=12) in dusk.private


async def test_lists_without_odds_can_be_taken_together_and_many_fill_two_menus(stage):
    text = "\n".join(f"# @everyone [{at}](x)\n- Mud {at}\n- Fog {at}" for at in range(1, 31))
    answer = await stage.gm("complication import", file=upload(text))
    assert [len(menu["options"]) for menu in picker(answer).menus.values()] == [25, 6]
    await stage.gm.pick(label("pick-table.later", first=26), label("pick-table.all"))
    assert len((await prep(stage)).complications) == 60


async def test_a_pick_after_a_restart_asks_for_the_file_again(stage):
    await stage.gm("complication import", file=upload(TWO_TABLES))
    await stage.restart()
    answer = await stage.gm.pick(label("pick-table.menu"), "1. Day")
    assert says("file-forgotten") in answer.refusal


async def test_a_table_that_was_skipped_is_named_with_its_cause(stage):
    text = table("d4 | Result", "1-2 | Mud", "3 | Fog", "else | Hail") + f"\n\n{TWO_TABLES}"
    answer = await stage.gm("complication import", file=upload(text))
    assert says("bad-range", row=5, text="else") in answer.private
