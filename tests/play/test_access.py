"""Places where the bot can answer, but not post or see."""

import re

import pytest

from bot.tables.erasure import GRACE_DAYS
from tests.play.stage import shows
from tests.wording import label, russian, says

DAY = 24 * 60 * 60


def channel_requests(stage):
    return [one.path for one in stage.env.http_requests if one.path.startswith("/channels/")]


def has_the_invite(stage, text):
    client = stage.env.backend.application_id
    link = rf"\(https://discord\.com/oauth2/authorize\?client_id={client}&scope=bot\S+\)"
    return bool(re.search(link, text))


async def test_in_a_private_thread_the_gm_is_asked_for_one_mention(stage):
    gm = stage.gm.at(await stage.thread(private=True))
    unseen = (await gm("montage start", title="The desert")).refusal
    assert "@mention me here once" in unseen
    assert says("not-posted-no-access") not in unseen
    shows(await gm.tap(label("button-post")), "The desert")

    await gm.mention_bot()
    await gm("montage cancel")
    shows(await gm("montage start", title="The flood"), "The flood")


async def test_elsewhere_the_same_error_still_names_the_permissions(stage):
    gm = stage.gm.at(await stage.thread())
    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert says("not-posted-no-access") in (await gm("montage start")).refusal


async def test_without_the_bot_the_gm_gets_the_invite_link_and_no_post_is_tried(stage):
    other = await stage.another_server(with_bot=False)
    gm = other.gm
    await gm("table settings", pings=True)
    await other.alice("party hero", name="Val", might=2)
    assert has_the_invite(stage, (await gm("play")).private)
    unseen = await gm("montage start", title="The desert")
    assert has_the_invite(stage, unseen.posts[-1].text)
    assert says("not-posted") in unseen.posts[-1].text
    shows(await gm.tap(label("button-post")), "The desert")
    assert channel_requests(stage) == []

    stage.env.backend.invite_bot(other.guild.id)
    await gm("montage cancel")
    begun = await gm("montage start", title="The flood")
    shows(begun, "The flood")
    assert not has_the_invite(stage, begun.private)


async def test_without_the_bot_nothing_is_tried_from_backstage_or_by_the_alarm(stage):
    other = await stage.another_server(with_bot=False)
    await other.gm("table settings", pings=True, remind_after="1h")
    await other.alice("party hero", name="Val", might=2)
    gm = other.gm.at(await other.linked("gm", backstage=True))
    assert has_the_invite(stage, (await gm("play")).private)
    assert has_the_invite(
        stage, (await gm("check test", characteristic="might", difficulty="easy")).private
    )
    await gm("party import", file=("party.csv", b"Name,Player,Might\nJorn,Bob,2"))
    await stage.restart()
    await stage.env.advance_time(DAY)
    assert channel_requests(stage) == []
    assert "GUILD_MEMBERS_CHUNK" not in stage.env.transcript()


async def test_a_backstage_pick_whose_post_fails_can_be_made_again(stage):
    await stage.gm("place set", name="Cave")
    gm = stage.gm.at(await stage.linked("gm", backstage=True))
    await gm.send_control("t.card:places", (await gm("play")).posts[0])
    (card,) = gm.sees()[-1:]
    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert says("not-posted") in (await gm.pick(label("time-menu-enter"), "Cave", card)).private
    assert (await gm.pick(label("time-menu-enter"), "Cave", card)).private


async def test_a_file_follows_by_itself_what_could_not_be_the_first_answer(stage):
    for n in range(12):
        lines = (f"{n}.{m} {'Bats and rats ' * 13}" for m in range(10))
        await stage.gm("complication add", text="; ".join(lines), place=f"Cave {n}")
    (*_, file) = (await stage.gm("complication list")).posts
    assert (file.components, len(file.message.attachments), file.private) == ([], 1, True)


async def test_the_invite_is_in_the_tables_language(stage):
    gm = (await stage.another_server(with_bot=False)).gm
    await gm("table settings", language="ru")
    screen = (await gm("play")).private
    assert russian.says("bot-not-on-server") in screen
    assert has_the_invite(stage, screen)


async def test_an_outage_is_not_taken_for_a_server_without_the_bot(stage):
    stage.env.backend.emit("GUILD_DELETE", {"id": str(stage.guild.id), "unavailable": True})
    assert not has_the_invite(stage, (await stage.gm("screen")).private)


async def a_month_of_restarts(stage):
    for days in (1, GRACE_DAYS):
        await stage.restart()
        await stage.env.advance_time(days * DAY)
    await stage.restart()


async def test_a_server_that_never_had_the_bot_is_not_erased_for_that(stage):
    other = await stage.another_server(with_bot=False)
    await other.gm("time advance")
    await a_month_of_restarts(stage)
    shows(await other.gm("time advance"), "Pool 2/6")


@pytest.mark.parametrize("invited_later", [False, True])
@pytest.mark.parametrize("while_it_was_off", [False, True])
async def test_a_server_that_removed_the_bot_is_erased(stage, invited_later, while_it_was_off):
    backend, other = stage.env.backend, await stage.another_server(with_bot=not invited_later)
    for server in (stage, other):
        await server.gm("time advance")
    if invited_later:
        backend.invite_bot(other.guild.id)
        await stage.env.settle()
    if while_it_was_off:
        await stage.env.bot.close()
    backend.remove_bot(other.guild.id)
    await a_month_of_restarts(stage)
    assert await other.stored() is None
    assert await stage.stored()


async def test_a_hidden_voice_channel_stops_no_start_join_or_answer(stage):
    backend = stage.env.backend
    await stage.restart()
    joined = await stage.another_server()
    made = backend.create_hidden_voice_channel(joined.guild.id)
    backend.announce_channel_update(made.id)
    assert stage.env.bot.get_channel(made.id)
    # Without the bot nothing is cached, so the channel is read from the interaction.
    for server in (stage, joined, await stage.another_server(with_bot=False)):
        hidden = server.guild.channels["hidden"]
        shows(await server.gm.at(hidden)("time advance"), "Pool 1/6")
        await server.gm("table link", channel=hidden)
        shows(await server.gm("time advance"), "Pool 2/6")
