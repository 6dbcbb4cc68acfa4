"""One game in several channels: links, backstage, threads, and a table's life."""

import discord
import pytest

from bot.tables.erasure import GRACE_DAYS
from tests.db.steps import contents, execute
from tests.play import campaign, desert
from tests.play.monkey import Monkey
from tests.wording import label, says

DAY = 24 * 60 * 60


def named(channel):
    return f"<#{channel.id}>"


def texts_in(stage, channel):
    return "\n".join(post.text for post in stage.posts_in(channel))


async def test_a_linked_channel_has_the_party_the_clock_the_log_and_the_undo(stage):
    await stage.alice("party character", modifiers="Stealth +6")
    await stage.gm("time advance")
    dice = stage.guild.create_text_channel("dice")
    linked = await stage.gm.at(dice)("table link", channel=stage.channel)
    assert says("channel-linked", table=named(stage.channel)) in linked.public
    assert says("linked-who-reads") in linked.private

    stage.dice.next(11)
    assert "17" in (await stage.alice.at(dice)("roll", dice="Stealth")).public
    assert "Pool 2/6" in (await stage.gm.at(dice)("time advance")).public
    assert "17" in (await stage.bob("table log")).private
    assert "Pool 1/6" in (await stage.gm("table undo")).public
    assert "Alice" in await stage.gm.at(dice).suggestions("party show", "name")
    assert await stage.stored(dice) is None


async def test_linking_and_unlinking_change_nothing_in_either_table(stage):
    await campaign.begin(stage)
    other = stage.guild.create_text_channel("other")
    gm = stage.gm.at(other)
    await gm("montage start", title="Siege")
    await stage.bob.at(other)("party hero", name="Brak", might=3)
    await stage.restart()
    before = await contents(stage.env.bot.store.location)

    linked = await gm("table link", channel=stage.channel)
    assert says("linked-set-aside.party", names="Brak") in linked.private
    assert "Brak" not in (await gm("party show")).public
    await stage.restart()
    assert says("channel-unlinked") in (await gm("table unlink")).public
    assert await contents(stage.env.bot.store.location) == before
    assert "Siege" in (await gm("montage show")).public


async def test_a_link_to_a_linked_channel_is_one_to_its_table(stage):
    await stage.gm("time advance")
    dice, third = await stage.linked("dice"), stage.guild.create_text_channel("third")
    linked = await stage.gm.at(third)("table link", channel=dice)
    assert says("channel-linked", table=named(stage.channel)) in linked.public
    await stage.gm.at(dice)("table unlink")
    assert "Pool 2/6" in (await stage.gm.at(third)("time advance")).public


async def test_a_link_is_refused_with_its_reason(stage):
    gm, new = stage.gm, stage.guild.create_text_channel
    await gm("time advance")
    dice, bobs, empty, second = await stage.linked("dice"), new("bobs"), new("empty"), new("second")
    await stage.bob.at(bobs)("table gm")
    await gm.at(second)("table gm")
    for person, here, there, reason in [
        (gm, empty, bobs, says("not-gm-of-that")),
        (stage.alice, empty, stage.channel, says("not-gm-of-that")),
        (gm, second, empty, says("not-gm-of-that")),
        (gm, bobs, stage.channel, says("gm-only")),
        (stage.bob, dice, bobs, says("gm-only")),
        (gm, stage.channel, dice, says("link-in-a-circle")),
        (gm, stage.channel, stage.channel, says("link-to-itself")),
        (gm, dice, stage.channel, says("already-linked")),
        (gm, stage.channel, second, says("played-elsewhere", count=1)),
    ]:
        assert reason in (await person.at(here)("table link", channel=there)).refusal
    assert says("not-linked") in (await gm("table unlink")).refusal
    links = await execute(stage.env.bot.store.location, "SELECT channel_id FROM links")
    assert links == [(dice.id,)]


async def test_whoever_manages_the_channel_can_unlink_it_and_no_other_player(stage):
    role = stage.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
    await stage.gm("time advance")
    dice = await stage.linked("dice")
    assert says("gm-only") in (await stage.alice.at(dice)("table unlink")).refusal
    admin = stage.person("Admin", roles=[role]).at(dice)
    await admin("play")
    await admin.tap(label("button-more"))
    assert says("channel-unlinked") in (await admin.tap(label("button-unlink"))).public


async def test_a_gm_links_by_buttons_and_sees_and_unlinks_every_channel(stage):
    await stage.gm("time advance")
    dice, secret = (stage.guild.create_text_channel(one) for one in ("dice", "gm"))
    for channel, backstage in ((dice, False), (secret, True)):
        gm = stage.gm.at(channel)
        await gm("play")
        linked = await gm.fill(label("button-link"), channel=stage.channel, backstage=backstage)
        assert bool(linked.public) is not backstage
        assert "Pool 1/6" in (await gm.tap(label("button-screen"))).private
    await stage.gm("table settings")
    page = (await stage.gm.tap(label("button-channels"))).private
    assert says("channels-linked", list=named(dice)) in page
    assert says("channels-backstage", list=named(secret)) in page
    assert str(secret.id) not in (await stage.alice.at(dice)("play")).private

    await stage.gm.tap(label("button-unlink-others"))
    assert says("channel-unlinked") in stage.posts_in(dice)[-1].text
    assert stage.posts_in(secret) == []
    assert says("play-unclaimed") in (await stage.alice.at(dice)("play")).private


async def test_the_command_with_no_channel_asks_for_one_or_changes_this_link(stage):
    await stage.gm("time advance")
    gm = stage.gm.at(stage.guild.create_text_channel("gm"))
    opened = await gm("table link", backstage=True)
    assert opened.filled["backstage"]
    await gm.submit(opened, channel=stage.channel, backstage=True)
    assert says("channel-linked") in (await gm("table link", backstage=False)).public


async def test_the_board_follows_the_play_and_play_links_to_it(stage):
    await stage.alice("party join")
    (first,) = (await stage.gm("time advance")).posts
    dice = await stage.linked("dice")
    alice = stage.alice.at(dice)
    assert f"/{stage.channel.id}/{first.id})" in (await alice("play")).private

    assert "Pool 1/6" in (await alice.tap(label("time-button-wait"))).public
    left = stage.posts_in(stage.channel)[-1]
    assert says("game-goes-on-in", channel=named(dice)) in left.text
    assert not left.buttons
    await stage.restart()
    assert says("board-is-in", channel=named(dice)) in (await stage.alice("play")).private
    assert "Pool 1/6" in (await stage.alice.tap(label("button-show-board"))).public
    assert says("board-is-in", channel=named(stage.channel)) in (await alice("play")).private


async def test_an_old_board_in_any_linked_channel_acts_on_the_one_table(stage):
    await stage.alice("party join")
    await stage.gm("time advance")
    dice = await stage.linked("dice")
    await stage.restart()
    await stage.gm.at(dice)("time show")
    waited = await stage.alice.tap(label("time-button-wait"))
    assert [post.id for post in waited.posts] == [stage.posts_in(stage.channel)[-1].id]
    assert len((await stage.stored()).exploration.declarations) == 1
    assert says("game-goes-on-in", channel=named(stage.channel)) in stage.posts_in(dice)[-1].text


async def test_a_button_of_a_table_that_its_channel_does_not_play_now_says_so(stage):
    await stage.gm("time advance")
    gm = stage.gm.at(other := stage.guild.create_text_channel("other"))
    (own,) = (await gm("time advance")).posts
    await gm("table settings")
    form = await gm.tap(label("button-settings"))
    assert own.buttons == stage.posts_in(stage.channel)[-1].buttons

    await gm("table link", channel=stage.channel)
    before = await stage.stored()
    assert says("of-another-table", linked="yes") in (await gm.tap("Advance", own)).refusal
    assert says("of-another-table") in (await gm.submit(form, remind_after="1h")).refusal
    assert await stage.stored() == before
    (shared,) = (await gm("time show")).posts

    await stage.restart()  # Or its board would be trimmed.
    await gm("table unlink")
    assert says("of-another-table", linked="no") in (await gm.tap("Advance", shared)).refusal
    assert "Pool 2/6" in (await gm.tap("Advance", own)).public
    await gm("table link", channel=stage.channel)
    assert "Pool 2/6" in (await gm.tap("Advance", shared)).public
    assert (await stage.stored(other)).exploration.tokens == 2


@pytest.mark.parametrize("restart", [False, True])
async def test_a_roll_that_waits_in_one_channel_is_told_where_it_is_ruled_too(stage, restart):
    _, jorn, *_ = await desert.start(stage)
    dice = await stage.linked("dice")
    await jorn.at(dice)("montage test", characteristic="might", dice=12)
    if restart:
        await stage.restart()
    ruled = await stage.gm("montage rule", difficulty="easy")
    assert "= 14" in ruled.public
    assert "Successes 1" in ruled.public
    assert "= 14" in stage.posts_in(dice)[-1].text
    assert "face down" not in texts_in(stage, dice) + texts_in(stage, stage.channel)


async def test_a_check_called_in_one_channel_gathers_the_rolls_of_another(stage):
    for player in stage.players[:2]:
        await player("party character", modifiers="Stealth +2")
    await stage.gm("check group", skill="Stealth", mode="each", dc=12)
    call, dice = len(stage.posts_in(stage.channel)), await stage.linked("dice")
    assert "Total 17" in (await stage.alice.at(dice)("check roll", dice=15)).public
    assert says("game-goes-on-in", channel=named(dice)) in stage.posts_in(stage.channel)[-1].text
    stage.dice.next(3)
    assert "Total 5" in (await stage.bob.at(dice).tap("Roll")).public
    posts = stage.posts_in(stage.channel)
    assert len(posts) == call
    assert "Total 17" in posts[-1].text
    assert "Total 5" in posts[-1].text


async def test_nothing_more_reaches_a_channel_once_it_is_unlinked(stage):
    _, jorn, *_ = await desert.start(stage)
    dice = await stage.linked("dice")
    await jorn.at(dice)("montage test", characteristic="might", dice=12)
    await stage.gm.at(dice)("table unlink")
    assert "Test" not in stage.posts_in(dice)[-2].buttons
    assert "= 14" in (await stage.gm("montage rule", difficulty="easy")).public
    assert "= 14" not in texts_in(stage, dice)


async def test_a_reminder_goes_where_the_board_is_and_none_from_a_table_set_aside(stage):
    scene = stage.guild.create_text_channel("scene")
    for channel, title in ((stage.channel, "Desert"), (scene, "Siege")):
        await stage.alice.at(channel)("party join")
        await stage.gm.at(channel)("table settings", remind_after="1h")
        await stage.gm.at(channel)("montage start", title=title)
    await stage.gm.at(scene)("table link", channel=stage.channel)
    await stage.gm.at(scene)("montage show")
    await stage.restart()
    at_home, before = len(stage.posts_in(stage.channel)), len(stage.posts_in(scene))
    await stage.env.advance_time(3700)
    board, ping = stage.posts_in(scene)[before:]
    assert "Desert" in board.text
    assert says("reminder") in ping.text
    assert len(stage.posts_in(stage.channel)) == at_home
    assert says("deed-pass") in (await stage.alice.at(scene).tap("Pass", board)).public


async def test_from_backstage_the_table_hears_by_the_latest_board_or_else_at_home(stage):
    await stage.alice("party join")
    await stage.gm("table settings", pings=True)
    gm, scene = stage.gm.at(await stage.linked("gm", backstage=True)), await stage.linked("scene")
    answer = await gm("time advance")
    assert says("heard-in", channel=named(stage.channel)) in answer.refusal
    assert "Pool 1/6" in texts_in(stage, stage.channel)

    await stage.alice.at(scene)("time show")
    await stage.restart()
    stage.dice.next(7)
    assert "= 8" in (await gm("roll", dice="1d20+1")).refusal
    await gm("montage start")
    board, ping = stage.posts_in(scene)[-2:]
    assert "= 8" in texts_in(stage, scene)
    assert f"<@{stage.alice.id}>" in ping.content
    assert says("deed-pass") in (await stage.alice.at(scene).tap("Pass", board)).public

    await stage.delete(scene)
    assert says("heard-in", channel=named(stage.channel)) in (await gm("time show")).refusal
    assert stage.posts_in(gm.channel) == []


async def test_a_private_thread_is_warned_of_and_the_gm_can_take_the_board_back_from_it(stage):
    await stage.gm("time advance")
    whisper = stage.gm.at(await stage.thread(private=True))
    assert says("linked-private-thread") in (await whisper("table link")).private
    await whisper("time show")
    gm = stage.gm.at(await stage.linked("gm", backstage=True))
    assert says("backstage-line", channel=named(whisper.channel)) in (await gm("play")).private
    await gm.tap(label("button-bring-play-home"))
    assert "Pool 1/6" in stage.posts_in(stage.channel)[-1].text
    assert says("heard-in", channel=named(stage.channel)) in (await gm("time advance")).refusal


async def test_a_table_erased_from_its_last_channel_backstage_is_said_to_be(stage):
    await stage.gm("time advance")
    gm = stage.gm.at(await stage.linked("gm", backstage=True))
    await stage.delete(stage.channel)
    await gm("table delete")
    assert says("not-posted-nowhere") in (await gm("time advance")).refusal
    assert says("confirm-delete.again") in (await gm.tap(label("button-delete-table"))).refusal
    assert says("table-deleted") in (await gm.tap(label("button-delete-table"))).refusal


async def test_what_the_boards_channel_will_not_take_goes_home_or_waits_behind_a_button(stage):
    await stage.gm("time advance")
    gm, scene = stage.gm.at(await stage.linked("gm", backstage=True)), await stage.linked("scene")
    await stage.gm.at(scene)("time show")
    stage.env.inject_error("POST", f"/channels/{scene.id}/messages", status=403, code=50001)
    assert says("heard-in", channel=named(stage.channel)) in (await gm("time advance")).refusal

    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    failed = await gm("time advance", note="Drums")
    assert says("not-posted-there", channel=named(stage.channel)) in failed.refusal
    await gm.tap(label("button-post"))
    assert "Drums" in stage.posts_in(stage.channel)[-1].text
    assert stage.posts_in(gm.channel) == []


async def test_no_command_or_button_posts_backstage_or_makes_a_secret_public(stage):
    await campaign.begin(stage)
    backstage = await stage.linked("gm", backstage=True)
    gm, monkey, before = stage.gm.at(backstage), Monkey(stage, 5), len(stage.alice.view())
    reveals = {"complication reveal", "time spend", "time rest"}
    leaves = {"table link", "table unlink", "table gm"}
    for name in sorted(monkey.commands.keys() - leaves - reveals):
        answer = await monkey.command(gm, name, prompter=stage.alice, eager=0.2)
        if name not in ("table delete", "table forget-me"):
            await monkey.control(gm, [post for post in answer.posts if "Xyzzy" not in post.text])
        assert stage.posts_in(backstage) == [], name
    assert len(stage.alice.view()) > before + 10
    assert campaign.SECRET not in str(stage.alice.view())


async def test_a_new_thread_offers_its_channels_game_in_one_tap(stage):
    await stage.alice("party join")
    await stage.gm("time advance")
    await stage.gm("effect add", name="Torch")
    thread = await stage.thread()
    gm, alice = stage.gm.at(thread), stage.alice.at(thread)
    assert says("parent-offer.player") in (await alice("play")).private
    assert says("parent-offer.player") in (await alice("party join")).private
    assert says("parent-offer") in (await gm("play")).private
    linked = await gm.tap(label("button-link-parent"))
    assert says("channel-linked", table=named(stage.channel)) in linked.public
    assert "Torch" in (await alice("time show")).public


async def test_a_thread_that_started_apart_with_a_copy_offers_nothing_more(stage):
    await stage.alice("party join")
    await stage.gm("time advance")
    gm = stage.gm.at(await stage.thread())
    await gm("play")
    assert says("replaced") not in (await gm.tap(label("button-copy-parent"))).private
    assert says("parent-offer") not in (await gm("play")).private
    assert "Pool 1/6" in (await gm("time advance")).public


async def test_shared_threads_play_with_no_command_unless_private_begun_or_unlinked(stage):
    await stage.gm("time advance")
    begun = await stage.thread("begun")
    await stage.gm.at(begun)("ledger set", malice=1)
    await stage.gm("table settings", threads="shared")
    dice = await stage.linked("dice")
    public, nested = await stage.thread("public"), await stage.thread("nested", dice)
    private, unlinked = await stage.thread("private", private=True), await stage.thread("unlinked")
    await stage.gm.at(unlinked)("table unlink")
    for thread, pool in [(public, 2), (nested, 3), (private, 1), (begun, 1), (unlinked, 1)]:
        assert f"Pool {pool}/6" in (await stage.gm.at(thread)("time advance")).public

    await stage.gm("table settings", threads="separate")
    assert "Pool 4/6" in (await stage.gm.at(public)("time advance")).public
    assert "Pool 1/6" in (await stage.gm.at(await stage.thread("late"))("time advance")).public


async def test_a_thread_of_a_linked_channel_has_its_gms_and_is_backstage_if_that_is(stage):
    await stage.gm("time advance")
    backstage = await stage.linked("gm", backstage=True)
    typed = await stage.thread("notes", backstage)
    assert says("gm-only") in (await stage.alice.at(typed)("time advance")).refusal
    assert says("linked-backstage") in (await stage.gm.at(typed)("table link")).refusal
    await stage.gm("table settings", threads="shared")
    shared = await stage.thread("more notes", backstage)
    assert says("heard-in") in (await stage.gm.at(shared)("time advance")).refusal


async def test_a_table_lives_while_any_of_its_channels_does(stage):
    await stage.gm("time advance")
    dice, scene = await stage.linked("dice"), await stage.linked("scene")
    thread = await stage.thread("thread", scene)
    await stage.gm.at(thread)("table link")
    gm = stage.gm.at(scene)
    for channel, pool in ((dice, 2), (stage.channel, 3)):
        await stage.delete(channel)
        await stage.env.advance_time((GRACE_DAYS + 1) * DAY)
        assert f"Pool {pool}/6" in (await gm("time advance")).public
    await stage.restart()
    await stage.gm.at(thread)("table unlink")
    assert says("last-channel") in (await gm("table unlink")).refusal

    await stage.gm.at(thread)("table link")
    await stage.delete(scene)
    await stage.env.advance_time(GRACE_DAYS * DAY - 60)
    assert await stage.stored()
    await stage.env.advance_time(120)
    assert await stage.stored() is None
    assert await execute(stage.env.bot.store.location, "SELECT * FROM links") == []


async def test_deleting_the_table_from_a_linked_channel_names_all_that_it_erases(stage):
    await stage.gm("time advance")
    scene, dice = await stage.linked("scene"), stage.guild.create_text_channel("dice")
    gm = stage.gm.at(dice)
    await gm("ledger set", malice=7)
    await gm("table link", channel=stage.channel)
    asked = (await gm("table delete")).refusal
    for channel in (stage.channel, scene, dice):
        assert named(channel) in asked
    assert says("table-deleted") in (await gm.tap(label("button-delete-table"))).public
    assert await stage.stored() is None
    assert "Malice 7" in (await gm("ledger show")).public
    assert says("play-unclaimed") in (await stage.alice.at(scene)("play")).private


async def test_forget_me_reaches_the_tables_set_aside_and_leaves_nothing_in_any_index(stage):
    await stage.gm("table gm")
    dice = stage.guild.create_text_channel("dice")
    for channel, name in ((stage.channel, "Wren"), (dice, "Odo")):
        await stage.alice.at(channel)("party hero", name=name, might=1)
    await stage.bob("party join")
    await stage.gm.at(dice)("table link", channel=stage.channel)
    await stage.alice("table forget-me")
    await stage.alice.tap(label("button-forget-me"))
    location = stage.env.bot.store.location
    assert await execute(location, "SELECT member_id FROM owners") == [(str(stage.bob.id),)]
    stored = repr([await contents(location), await execute(location, "SELECT * FROM links")])
    for trace in ("Wren", "Odo", str(stage.alice.id)):
        assert trace not in stored
