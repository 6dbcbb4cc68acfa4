"""The test Discord is as unkind as the real one is said to be."""

from functools import partial
from unittest.mock import patch

import discord
import pytest
from simcord.backend.errors import SetupError

from tests.play.quirks import OBFUSCATED, NothingSentError
from tests.wording import label

MISSING_ACCESS = 50001


def events(stage, name):
    return [one for _, event, one in stage.env.backend.transcript if event == name]


def as_the_bot(stage, channel):
    return stage.env.bot.get_partial_messageable(channel.id)


def laid_out(text):
    view = discord.ui.LayoutView().add_item(discord.ui.TextDisplay(text))
    view.stop()
    return view


async def refusal_of(request):
    with pytest.raises(discord.Forbidden) as refused:
        await request
    return refused.value.code


@pytest.mark.parametrize(("one_id", "shown"), [(True, "1"), (False, "2")])
async def test_a_phone_shows_a_form_as_it_first_came_under_its_id(stage, one_id, shown):
    await stage.gm("ledger set", malice=1)
    await stage.gm("play")
    (page,) = (await stage.gm.tap(label("board-party"))).posts
    send, ids = discord.InteractionResponse.send_modal, []

    def send_under_the_first_id(response, modal):
        ids.append(modal.custom_id)
        modal.custom_id = ids[0] if one_id else ids[-1]
        return send(response, modal)

    with patch.object(discord.InteractionResponse, "send_modal", send_under_the_first_id):
        assert (await stage.gm.tap(label("button-ledger"), page)).filled["malice"] == "1"
        await stage.gm("ledger set", malice=2)
        assert (await stage.gm.tap(label("button-ledger"), page)).filled["malice"] == shown


async def test_a_menu_sends_nothing_for_the_same_pick_until_its_message_is_edited(stage):
    alice, menu, topic = stage.alice, label("help-menu"), label("help-topic-privacy")
    (page,) = (await alice("help")).posts
    respond = discord.InteractionResponse
    with patch.object(respond, "edit_message", lambda response, **_: response.defer()):
        await alice.pick(menu, topic, page)
        sent = len(events(stage, "INTERACTION_CREATE"))
        with pytest.raises(NothingSentError):
            await alice.pick(menu, topic, page)
        assert len(events(stage, "INTERACTION_CREATE")) == sent
    await alice.pick(menu, label("help-topic-gm"), page)
    assert (await alice.pick(menu, label("help-topic-gm"), page)).private


async def test_an_edit_makes_the_mentions_anew(stage):
    backend, alice, bob = stage.env.backend, stage.alice.id, stage.bob.id
    text = f"<@{alice}> <@{bob}>"
    only_alice = discord.AllowedMentions(users=[discord.Object(alice)])
    sent = await as_the_bot(stage, stage.channel).send(text, allowed_mentions=only_alice)
    stored = backend.get_message(stage.channel.id, sent.id)
    assert stored.ping_user_ids == [alice]
    await sent.edit(content=text, allowed_mentions=discord.AllowedMentions.none())
    assert stored.ping_user_ids == []
    await as_the_bot(stage, stage.channel).get_partial_message(sent.id).edit(view=None)
    assert stored.ping_user_ids == [alice, bob]
    assert (stage.alice.notifications, stage.bob.notifications) == ([text], [])
    assert len(backend.mishaps) == 2
    backend.mishaps.clear()


async def test_a_message_of_components_notifies_with_no_text(stage):
    view, anybody = laid_out(f"<@{stage.alice.id}>, roll"), discord.AllowedMentions.all()
    await as_the_bot(stage, stage.channel).send(view=view, allowed_mentions=anybody)
    assert stage.alice.notifications == [""]
    assert "no text" in stage.env.backend.mishaps.pop()
    stage.env.http_requests.clear()  # Whose check would refuse it too.


async def test_a_private_thread_takes_replies_alone_until_the_bot_is_mentioned(stage):
    thread = await stage.thread(private=True)
    gm, bot = stage.gm.at(thread), as_the_bot(stage, thread)
    (reply,) = (await gm("party join", name="Val")).posts
    granted = discord.Permissions(int(events(stage, "INTERACTION_CREATE")[-1]["app_permissions"]))
    assert granted.view_channel
    assert granted.send_messages_in_threads
    nobody = discord.AllowedMentions.none()
    edit = partial(bot.get_partial_message(reply.id).edit, allowed_mentions=nobody)
    assert await refusal_of(bot.send("Hello")) == MISSING_ACCESS
    assert await refusal_of(edit(view=laid_out("Hello"))) == MISSING_ACCESS

    await gm.mention_bot()
    assert stage.env.bot.get_channel(thread.id)
    await bot.send("Hello")
    await edit(view=laid_out("Hello"))
    assert [post.text for post in stage.posts_in(thread)].count("Hello") == 2


async def test_the_gateway_says_nothing_of_such_a_thread(stage):
    public, private = await stage.thread(), await stage.thread(private=True)
    await stage.restart()
    assert [one.id for one in stage.env.bot.get_guild(stage.guild.id).threads] == [public.id]
    for thread in (public, private):
        await stage.delete(thread)
    for event in ("THREAD_CREATE", "THREAD_DELETE"):
        assert [one["id"] for one in events(stage, event)] == [str(public.id)]


async def test_a_server_can_have_the_commands_without_the_bot(stage):
    other = await stage.another_server(with_bot=False)
    await stage.restart()
    assert [one.id for one in stage.env.bot.guilds] == [stage.guild.id]
    assert (await other.alice("party join", name="Val")).public
    interaction = events(stage, "INTERACTION_CREATE")[-1]
    assert "guild" not in interaction
    assert discord.Permissions(int(interaction["app_permissions"])).send_messages
    assert await refusal_of(as_the_bot(stage, other.channel).send("Hello")) == MISSING_ACCESS


async def test_every_server_has_a_voice_channel_that_comes_obfuscated(stage):
    backend = stage.env.backend
    made = backend.create_hidden_voice_channel(stage.guild.id)
    backend.announce_channel_update(made.id)
    (first,) = events(stage, "GUILD_CREATE")[0]["channels"]
    for channel in (first, events(stage, "CHANNEL_CREATE")[-1], *events(stage, "CHANNEL_UPDATE")):
        assert (channel["type"], channel["flags"]) == (discord.ChannelType.voice.value, OBFUSCATED)
        assert "bitrate" not in channel

    hidden = stage.guild.channels["hidden"]
    await stage.gm.at(hidden)("table link", channel=hidden)
    interaction = events(stage, "INTERACTION_CREATE")[-1]
    assert "bitrate" not in interaction["channel"]
    assert "bitrate" not in interaction["data"]["resolved"]["channels"][str(hidden.id)]


async def test_a_command_shows_in_dms_unless_its_contexts_say_otherwise(stage):
    user, play = stage.alice.member.user, stage.env.backend.find_command("play", None)
    with pytest.raises(SetupError, match="not visible"):
        await stage.alice.in_dms()("play")
    play["contexts"] = None
    assert "play" in user.available_commands()
