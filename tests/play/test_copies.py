"""Copies between tables, characters that travel, and the naming of whatever is replaced."""

import json

import pytest

from tests.db.steps import execute
from tests.imports.files import montage
from tests.play import campaign
from tests.wording import label, says


@pytest.fixture
async def prep(stage):
    """The GM, in a channel of their own with prep of every kind and no party."""
    gm = stage.gm.at(stage.guild.create_text_channel("prep"))
    await gm.submit(await gm("plan save"), title="Siege", scene="Ladders")
    await gm("place set", name="Crypt", die="d4")
    await gm("complication add", text="Ghouls", place="Crypt")
    await gm("complication add", text="Bats")
    await gm("time event", hour=2, text="The tide")
    return gm


def replaced(kind, names):
    return says(f"replaced.{kind}", list=names)


async def test_prep_is_added_with_its_events_and_the_table_sees_nothing(stage, prep):
    await stage.alice("party hero", might=2)
    await stage.gm("complication add", text="Rats")
    await stage.gm("ledger set", malice=3)
    before, seen = await stage.stored(), stage.alice.view()
    answer = (await stage.gm("table copy", channel=prep.channel, what="prep")).refusal
    for name in ("Siege", "Crypt", "The tide"):
        assert name in answer
    assert says("replaced") not in answer

    table = await stage.stored()
    assert (table.party, table.ledger, table.counter) == (
        before.party,
        before.ledger,
        before.counter,
    )
    assert [one.text for one in table.prep.exploration.complications] == ["Rats", "Bats"]
    assert (
        table.prep.exploration.places == (await stage.stored(prep.channel)).prep.exploration.places
    )
    assert [(one.hour, one.text) for one in table.exploration.hidden_events] == [(2, "The tide")]
    assert stage.alice.view() == seen
    again = await stage.gm("table copy", channel=prep.channel, what="prep")
    assert says("nothing-to-copy", what_key="prep") in again.refusal


async def test_a_deadline_is_told_and_an_hour_that_has_passed_is_named(stage, prep):
    await prep("time event", hour=9, text="Dawn", deadline=True)
    await prep("time event", hour=1, text="Patrol", repeat=3)
    await stage.gm("time set", hours=5)
    copied = await stage.gm("table copy", channel=prep.channel, what="prep")
    assert "Dawn" in copied.public
    assert "Patrol" not in copied.public
    assert says("events-left-behind", hours=5, texts="The tide") in copied.private
    state = (await stage.stored()).exploration
    assert [(one.hour, one.text) for one in state.hidden_events] == [(7, "Patrol")]
    again = await stage.gm("table copy", channel=prep.channel, what="prep")
    assert says("only-left-behind") in again.refusal


async def test_prep_of_the_same_name_is_replaced_by_name_with_undo(stage, prep):
    gm = stage.gm
    await gm.submit(await gm("plan save"), title="siege", scene="Towers")
    await gm("place set", name="Crypt", die="d8")
    await gm("complication add", text="Dust", place="Crypt")
    await gm("place enter", name="Crypt")
    before = await stage.stored()
    copied = await gm("table copy", channel=prep.channel, what="prep")
    assert replaced("plans", "siege") in copied.private
    assert replaced("places", "Crypt") in copied.private
    assert "d4" in copied.public
    (crypt,) = (await stage.stored()).prep.exploration.places
    assert [one.text for one in crypt.complications] == ["Dust", "Ghouls"]
    await gm.tap(label("button-undo"))
    assert await stage.stored() == before


async def test_a_merge_past_a_limit_is_refused_whole(stage, prep):
    await stage.gm("complication add", text="; ".join(f"Trouble {n}x" for n in range(100)))
    before = await stage.stored()
    refused = await stage.gm("table copy", channel=prep.channel, what="prep")
    assert says("too-many", most=100) in refused.refusal
    assert await stage.stored() == before


async def test_a_party_is_merged_even_in_mid_montage_and_a_namesake_is_left(stage, prep):
    there = prep.channel
    for player, name, might in [
        (stage.alice, "Wren", 3),
        (stage.bob, "Odo", 1),
        (stage.dave, "Ash", 1),
    ]:
        await player.at(there)("party hero", name=name, might=might)
    await stage.alice("party hero", name="Wren", might=2)
    await stage.alice("party character", modifiers="Dex +4")
    await stage.carol("party hero", name="Ash", might=0)
    await stage.gm("montage start")
    before = await stage.stored()
    await stage.gm("table settings")
    copied = await stage.gm.fill(
        label("button-copy-table"), channel=there, what=label("copy-what-party")
    )
    assert says("party-copied", names="Wren, Odo") in copied.public
    assert replaced("sheets", "Wren") in copied.private
    assert says("namesakes-left-behind", names="Ash") in copied.private
    wren, ash, odo = (table := await stage.stored()).party
    assert (wren.id, wren.fifth) == (before.party[0].id, before.party[0].fifth)
    assert (wren.hero.characteristics["might"], ash, odo.owner) == (
        3,
        before.party[1],
        str(stage.bob.id),
    )
    assert table.prep == before.prep


async def test_a_copy_of_all_names_the_party_that_it_replaces_with_nobody(stage, prep):
    await stage.alice("party hero", name="Wren", might=2)
    await stage.gm("ledger set", malice=3)
    await stage.gm("complication add", text="Rats")
    copied = await stage.gm("table copy", channel=prep.channel)
    assert replaced("characters", "Wren") in copied.private
    assert replaced("complications", "Rats") in copied.private
    assert replaced("parts", says("table-part-ledger")) in copied.private
    assert "Rats" not in copied.public
    await stage.gm.tap(label("button-undo"))
    assert [one.name for one in (await stage.stored()).party] == ["Wren"]


async def test_a_channel_that_is_linked_offers_the_prep_that_it_set_aside(stage, prep):
    await stage.gm("time advance")
    await prep("table link", channel=stage.channel, backstage=True)
    assert "Siege" in (await prep.tap(label("button-copy-own-prep"))).refusal
    assert (await stage.stored()).prep == (await stage.stored(prep.channel)).prep


async def test_an_imported_table_names_all_that_it_replaces(stage, prep):
    file = await prep.download(await prep("table export"))
    await campaign.begin(stage)
    before = await stage.stored()
    imported = await stage.gm("table import", file=("table.json", file))
    assert replaced("characters", "Urdonkara · Jorn · Karrel · Val") in imported.private
    for kind in ("plans", "complications", "events"):
        assert says(f"replaced.{kind}") in imported.private
    for part in ("montage", "exploration", "checks"):
        assert says(f"table-part-{part}") in imported.private
    assert campaign.SECRET not in imported.public
    await stage.gm.tap(label("button-undo"))
    assert await stage.stored() == before


async def test_an_imported_sheet_list_or_plan_names_what_it_replaces(stage):
    gm, alice = stage.gm, stage.alice
    await gm("complication import", file=("a.txt", b"1-3 Bats\n4 Rats\n"))
    answer = await gm("complication import", file=("a.txt", b"1 Bats\n2 Rats\n"))
    assert replaced("complications", "Bats") + "\n" in answer.private

    plan = json.dumps(montage(name="Siege", scene="%s")).encode()
    assert (
        says("replaced") not in (await gm("plan import", file=("a.json", plan % b"Wall"))).private
    )
    answer = await gm("plan import", file=("a.json", plan % b"Gate"))
    assert replaced("plans", "Siege") in answer.private

    sheet = b"Name,Might,Agility,Reason\nZorbo,%d,1,1\n"
    await alice("party join")
    assert says("replaced") not in (await alice("party import", file=("a.csv", sheet % 1))).private
    answer = await alice("party import", file=("a.csv", sheet % 2))
    assert replaced("sheets", "Zorbo") in answer.private
    assert says("replaced.ask") in answer.private


@pytest.fixture
async def wren(stage):
    """Alice's, at another table with another player and a GM."""
    there = stage.guild.create_text_channel("last-campaign")
    await stage.carol.at(there)("table gm")
    await stage.alice.at(there)("party character", name="Wren", modifiers="Stealth +7")
    await stage.bob.at(there)("party hero", name="Odo", might=2)
    await stage.gm("table gm")
    return there


async def test_join_offers_a_members_own_character_as_a_copy_and_shows_nothing_else(stage, wren):
    theirs = await stage.stored(wren)
    await stage.gm("party show")
    (offer,) = (await stage.alice.tap(label("button-join"))).posts
    assert offer.private
    assert {*offer.buttons} == {"Wren", label("button-somebody-new"), label("button-back")}
    for other in ("Odo", "last-campaign", wren.id, stage.carol.id, stage.bob.id):
        assert str(other) not in str(offer.components)
    assert says("character-brought", name="Wren") in (await stage.alice.tap("Wren")).public
    assert (await stage.stored()).party[0].fifth == theirs.party[0].fifth
    assert says("traveller-gone") in (await stage.alice.tap_again("Wren", offer)).refusal
    await stage.alice("party character", modifiers="Stealth +9")
    assert await stage.stored(wren) == theirs

    stolen = await stage.dave.send_control(offer.buttons["Wren"], stage.dave.sees()[-1])
    assert says("traveller-gone") in stolen.refusal
    assert (await stage.dave.tap(label("button-join"))).form


async def test_every_way_to_join_offers_it(stage, wren):
    alice = stage.alice
    assert "Wren" in (await alice("play")).posts[0].buttons
    assert (await alice.tap(label("button-join"))).form

    await stage.gm("time advance")
    (offer,) = (await alice.tap(label("button-join"))).posts
    assert "Wren" in offer.buttons
    assert (await alice.tap(label("button-somebody-new"))).form

    assert says("bring-offer") in (await alice("party join")).private
    await alice.tap("Wren")
    assert [(one.name, one.has_sheet) for one in (await stage.stored()).party] == [("Wren", True)]
    assert says("bring-offer") not in (await alice("play")).private


async def test_the_same_character_is_offered_once_and_namesakes_are_told_apart(stage, wren):
    same, stronger = (stage.guild.create_text_channel(one) for one in ("same", "stronger"))
    await stage.alice.at(same)("party character", name="Wren", modifiers="Stealth +7")
    await stage.alice.at(stronger)("party character", name="Wren", modifiers="Str 18, Level 5")
    (page,) = (await stage.alice("play")).posts
    newer, older = page.menus[label("menu-bring")]["options"]
    assert newer["description"] == "5e · Level 5 · +4 +0 +0 +0 +0 +0" != older["description"]
    await stage.alice.pick(label("menu-bring"), "Wren")
    assert (await stage.stored()).party[0].fifth.level == 5


async def test_a_character_is_not_offered_from_another_server_or_once_it_is_gone(stage, wren):
    async def offered():
        return [
            name for name in (await stage.alice("play")).posts[0].buttons if name in ("Wren", "Far")
        ]

    abroad = stage.env.create_guild()
    channel = abroad.create_text_channel("game")
    await abroad.add_member(stage.alice.member.user).slash(
        channel, "party hero", name="Far", might=1
    )
    assert await offered() == ["Wren"]
    carol = stage.carol.at(wren)
    await carol("party join", name="Wren", player=stage.bob.member)
    assert await offered() == []
    await carol("table undo")
    assert await offered() == ["Wren"]
    await carol("table delete")
    await carol.tap(label("button-delete-table"))
    assert await offered() == []
    owners = await execute(stage.env.bot.store.location, "SELECT channel_id FROM owners")
    assert owners == [(channel.id,)]
