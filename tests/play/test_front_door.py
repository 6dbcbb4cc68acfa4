"""`/play`, from an empty channel to a running game, counted in taps and forms."""

import re

import discord
import pytest

from bot.rules.values import Language
from bot.views.montage.plans import shipped_plans
from tests.play import desert
from tests.play.stage import shows
from tests.wording import english, label, russian, says

RUN = "Run this table"
READY = shipped_plans(Language.EN)[0]
PARTY_FILE = ("party.csv", b"name,might,agility,reason,intuition,presence\nWren,1,2,0,0,-1\n")


async def run(gm, **typed):
    await gm("play")
    return await gm.fill(RUN, **typed)


async def test_a_gm_is_two_steps_from_a_running_dungeon(stage):
    opened = await run(stage.gm, game=label("table-game-fifth"), start=label("form-run-table.pool"))
    shows(opened, says("gm-seated"), "Pool 0/6")
    assert stage.gm.taps == 2
    shows(await stage.gm.tap("Advance"), "Pool 1/6")


async def test_a_gm_is_three_steps_from_a_running_montage_and_a_player_four_from_a_roll(stage):
    gm, alice = stage.gm, stage.alice
    stage.dice.free(1)
    shows(await run(gm, start=READY.title), READY.title)
    await alice.tap(label("button-join"))
    shows(await gm.tap(label("button-begin")), "Round 1 of")
    assert gm.taps == 3
    rolled = await alice.fill("Test", characteristic="Might", modifier=2, challenge="Wake")
    assert re.search(r"Might \+2 = \d+", rolled.public)
    assert alice.taps <= 4


async def test_the_form_sets_the_language_and_the_game_and_takes_the_seat_in_public(stage):
    opened = await run(stage.gm, game=label("table-game-draw_steel"), language="Русский")
    shows(opened, russian.says("gm-seated"), russian.says("table-opened"))
    settings = (await stage.stored()).settings
    assert (settings.game, settings.language) == ("draw_steel", "ru")


async def test_looking_at_play_changes_nothing_and_nobody_else_sees_it(stage):
    (page,) = (await stage.alice("play")).posts
    assert {RUN, label("button-join")} <= {*page.buttons}
    assert stage.bob.sees() == []
    assert await stage.stored() is None


async def test_of_two_who_opened_the_form_only_the_first_becomes_the_gm(stage):
    await stage.alice("play")
    late = await stage.alice.tap(RUN)
    await run(stage.gm)
    assert says("gm-only") in (await stage.alice.submit(late)).refusal
    assert (await stage.stored()).gms == (str(stage.gm.id),)


async def test_a_table_that_lost_its_gm_is_run_again_only_by_who_manages_the_channel(stage):
    await run(stage.gm)
    await stage.gm("table gm", remove=True)
    await stage.gm.tap(label("button-leave-no-gm"))
    (page,) = (await stage.alice("play")).posts
    assert RUN not in page.buttons
    assert says("play-gm-gone") in page.text
    role = stage.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
    shows(await run(stage.person("Admin", roles=[role])), says("gm-seated"))


async def test_the_only_gm_is_told_how_to_get_back_before_they_are_forgotten(stage):
    await run(stage.gm)
    assert says("only-gm") in (await stage.gm("table forget-me")).private
    assert says("only-gm") not in (await stage.alice("table forget-me")).private


@pytest.mark.parametrize("button", ["Advance", label("time-button-gm")])
async def test_a_tap_at_an_unclaimed_table_offers_the_seat_and_does_not_take_it(stage, button):
    await stage.alice("time show")
    asked = await stage.alice.tap(button)
    assert says("no-gm-yet") in asked.refusal
    assert [*asked.posts[0].buttons] == [RUN]
    assert await stage.stored() is None


async def test_an_onlooker_who_taps_pass_is_asked_before_they_are_seated(stage):
    await desert.start(stage)
    onlooker = stage.person("Eve")
    assert says("not-in-the-party") in (await onlooker.tap("Pass")).refusal
    assert len((await stage.stored()).party) == 4


async def test_a_player_joins_by_a_name_or_by_a_file(stage):
    await run(stage.gm)
    await stage.alice("play")
    opened = await stage.alice.tap(label("button-join"))
    assert opened.filled["name"] == "Alice"
    shows(await stage.alice.submit(opened, name="Mira"), f"Mira · <@{stage.alice.id}>")
    await stage.bob.fill(label("button-join"), file=PARTY_FILE)
    mira, wren = (await stage.stored()).party
    assert (mira.owner, mira.hero) == (str(stage.alice.id), None)
    assert (wren.name, wren.owner) == ("Wren", str(stage.bob.id))
    assert wren.hero.characteristics["agility"] == 2


async def test_the_gm_seats_and_hands_over_a_character_by_picking_its_player(stage):
    gm = stage.gm
    await run(gm)
    await gm.fill(label("button-add-character"), name="Mira", player=stage.alice)
    assert (await stage.stored()).party[0].owner == str(stage.alice.id)
    await gm.pick(label("menu-characters"), "Mira")
    await gm.fill(label("button-hand-over"), player=stage.bob)
    (mira,) = (await stage.stored()).party
    assert mira.owner == str(stage.bob.id)


@pytest.mark.parametrize(
    ("game", "offered"),
    [("draw_steel", {"montage"}), ("fifth", {"time"}), ("both", {"montage", "time"})],
)
async def test_the_screen_offers_only_the_tables_game_and_every_command_still_works(
    stage, game, offered
):
    await stage.gm("table settings", game=game)
    await stage.gm("table settings")
    (page,) = (await stage.gm.tap(label("button-back"))).posts
    assert {one for one in ("montage", "time") if label(f"board-{one}") in page.buttons} == offered
    shows(await stage.gm("time advance"), "Pool 1/6")
    shows(await stage.gm("montage start"), says("gathering"))


async def test_play_shows_a_players_last_roll_and_brings_the_board_back(stage):
    _, jorn, karrel, _ = await desert.start(stage, test_difficulty="easy")
    await jorn("montage test", characteristic="might", dice=12)
    await karrel("montage test", characteristic="reason", dice=17)
    own = (await jorn("play")).private
    assert ("= 14" in own, "= 19" in own) == (True, False)
    shown = await jorn.tap(label("button-show-board"))
    shows(shown, "Round 1 of 2")
    assert karrel.sees()[-1].id == shown.posts[-1].id


async def test_a_new_server_gets_one_card_whose_button_opens_play(stage):
    other, backend = await stage.another_server(with_bot=False), stage.env.backend
    backend.guilds[other.guild.id].system_channel_id = other.channel.id
    backend.invite_bot(other.guild.id)
    await stage.env.settle()
    newcomer = other.alice
    (card,) = newcomer.sees()
    assert re.search(r"</play:\d+>", card.text)
    assert RUN in (await newcomer.tap(label("button-play"))).posts[0].buttons


async def test_a_refused_pick_has_its_menu_reset_so_that_it_can_be_made_again(stage):
    await desert.seat_heroes(stage)
    await stage.alice("play")
    (page,) = (await stage.alice.tap(label("button-more"))).posts
    await stage.bob("party remove", name="Jorn")
    refused = await stage.alice.pick(label("menu-characters"), "Jorn", page)
    assert says("character-gone") in refused.refusal
    assert refused.result.response.id == page.id


@pytest.mark.parametrize("words", [english, russian])
async def test_the_settings_hint_works_as_typed(stage, words):
    await stage.gm("table settings", language=words.language)
    await stage.gm("table settings")
    opened = await stage.gm.tap(words.label("button-settings"))
    await stage.gm.submit(opened, remind_after=opened.fields["remind_after"]["placeholder"])
    assert (await stage.stored()).settings.remind_after == 24 * 60
