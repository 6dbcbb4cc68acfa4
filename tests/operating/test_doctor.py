"""The doctor's look at the application, and its rehearsal in a channel."""

import json
import signal
from types import SimpleNamespace

import pytest
import typer
from discord import AllowedMentions, Client, Intents
from discord.http import Route

from bot.cli import _channel_id
from bot.operating.installing import install_faults
from bot.operating.rehearsal import rehearse
from bot.rules.values import Board
from tests.play.payloads import ApiDescription, check_totals
from tests.wire.loopback import Discord, Fault, until
from tests.wire.loopback.messages import BUTTON, Message, walk
from tests.wire.loopback.payloads import APPLICATION, BOT_TOKEN, MAY_POST, SEND_MESSAGES

DATABASE = {"DATABASE_URL": "sqlite:///bot.db"}
BOARDS = ["Party board", "Montage board", "Time Pool board", "Check board"]
ADMINISTRATOR = 8


@pytest.fixture
async def discord(monkeypatch):
    async with Discord(deadline=60) as discord:
        monkeypatch.setattr(Route, "BASE", f"{discord.origin}/api")
        yield discord
    assert not discord.rest.requests["unknown"]
    for process in discord.processes:
        assert "Traceback" not in process.output, process.output


@pytest.fixture
def channel(discord):
    channel = discord.guild().channel()
    channel.lift_limits()
    return channel


@pytest.fixture
async def client(discord):
    async with Client(
        intents=Intents(guilds=True), allowed_mentions=AllowedMentions.none()
    ) as client:
        await client.login(BOT_TOKEN)
        yield client


async def faults(client, channel_id):
    return {one.subject: one.words async for one in rehearse(client, channel_id) if not one.well}


def asking(scopes=("bot", "applications.commands"), permissions=MAY_POST):
    return {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}


AS_CREATED = dict.fromkeys("01", asking(["applications.commands"], 0))


@pytest.mark.parametrize(
    ("contexts", "more", "cures"),
    [
        ({"0": asking()}, {}, []),
        ({"0": asking(permissions=ADMINISTRATOR)}, {}, []),
        ({"0": {}}, {"bot_public": False}, []),
        (
            AS_CREATED,
            {},
            [
                "Untick User Install",
                "Add to Scopes bot,",
                "View Channels, Send Messages, Send Messages in Threads,",
            ],
        ),
        ({"1": {}}, {}, ["Tick Guild Install", "Untick User Install"]),
        ({"0": asking(["bot"])}, {}, ["Add to Scopes applications.commands,"]),
        ({"0": asking(permissions=MAY_POST - SEND_MESSAGES)}, {}, ["Permissions Send Messages,"]),
        ({}, {"install_params": {"scopes": [], "permissions": "8"}}, ["bot and applications."]),
        ({"0": asking()}, {"bot_require_code_grant": True}, ["Requires OAuth2 Code Grant"]),
    ],
)
async def test_each_wrong_install_setting_is_named_with_its_page(
    discord, client, contexts, more, cures
):
    discord.application |= {"integration_types_config": contexts} | more
    said = list(install_faults(await client.application_info()))
    for words, cure in zip(said, cures, strict=True):
        assert cure in words
        assert words.endswith(f"/{APPLICATION}/{'bot' if 'Grant' in cure else 'installation'}")


async def test_a_rehearsal_beside_a_real_table_leaves_nothing_and_changes_nothing(
    discord, channel, tmp_path
):
    await discord.start_bot(tmp_path, **DATABASE)
    gwen = channel.member("Gwen")
    await gwen.slash("time set", tokens=2)
    log = (await gwen.slash("table log")).private
    assert "2 tokens" in log
    before, seen = dict(channel.messages), len(channel.shown)
    link = f"https://discord.com/channels/{channel.guild.id}/{channel.id}"
    doctor = await discord.start(tmp_path, "doctor", "--channel", link, **DATABASE)
    assert await doctor.ends() == 0, doctor.output
    assert len(BOARDS) == len(Board)
    for name in (*BOARDS, "Pictures"):
        assert f"ok   {name}: posted, edited and deleted" in doctor.output
    assert "ok   File: posted, downloaded, edited and deleted" in doctor.output
    assert channel.messages == before
    assert [channel.requests[route] for route in ("post", "edit", "delete")] == [6, 6, 6]
    assert discord.gateway.counts["logins"] == 1

    shown = channel.shown[seen:]
    buttons = [one for version in shown for one in walk(version) if one["type"] == BUTTON]
    assert {one["disabled"] for one in buttons} == {True}
    pool = Message(channel, {"components": shown[4]})
    assert "2 tokens" in pool.text
    for label in pool.buttons:
        await gwen.tap(label, pool)
    assert (await gwen.slash("table log")).private == log


async def test_every_sample_fits_discords_description(client, channel, reference, monkeypatch):
    sent, request = [], client.http.request

    def noting(route, **how):
        body = how.get("json") or (how.get("form") and json.loads(how["form"][0]["value"]))
        path = route.url.removeprefix(Route.BASE)
        sent.append(SimpleNamespace(method=route.method, path=path, json=body or None))
        return request(route, **how)

    monkeypatch.setattr(client.http, "request", noting)
    assert await faults(client, channel.id) == {}
    description = ApiDescription(reference)
    for one in sent:
        description.check(one)
        check_totals(one.json)
    assert sum(bool(one.json) for one in sent) == 12


@pytest.mark.parametrize(
    ("code", "cure"),
    [(50001, "@mention it once"), (50013, "Send Messages"), (50008, "forum"), (160005, "Reopen")],
)
async def test_a_channel_that_takes_no_post_is_tried_once(client, channel, code, cure):
    channel.faults.append(Fault("post", 403, code, times=99))
    said = await faults(client, channel.id)
    assert f"refused the post with code {code}" in said["Party board"]
    assert cure in said["Party board"]
    assert (list(said), channel.requests["post"]) == (["Party board", "Channel"], 1)


async def test_a_servers_id_in_place_of_a_channels_is_named(client, channel):
    assert "no such channel" in (await faults(client, channel.guild.id))["Party board"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (Fault("post", 400, 200000), "AutoMod"),
        (Fault("post", 400, 50035), "please report"),
        (Fault("edit", 400, 50035), "refused the edit with code 50035"),
        (Fault("edit", 503), "status 503"),
        (Fault("edit", cut=True, times=2), "The edit failed"),
        (Fault("post", cut=True, done=True), None),
        (Fault("post", 503, done=True), None),
        (Fault("delete", cut=True, done=True), None),
        (Fault("delete", 503), None),
    ],
    ids=repr,
)
async def test_a_step_that_fails_leaves_nothing_and_the_rest_is_tried(
    client, channel, fault, words
):
    channel.faults.append(fault)
    said = await faults(client, channel.id)
    assert [words in one for one in said.values()] == ([True] if words else [])
    assert (channel.messages, fault.hits) == ({}, fault.times)
    assert channel.requests["edit"] >= 5


async def test_what_cannot_be_deleted_is_named_and_nothing_more_is_posted(client, channel):
    channel.faults.append(Fault("delete", 400, 50083))
    said = await faults(client, channel.id)
    [left] = channel.messages
    assert f"Delete message {left} by hand" in said["Party board"]


async def test_a_file_is_not_held_against_a_bot_with_only_the_three_permissions(client, channel):
    async for finding in rehearse(client, channel.id):
        assert finding.well
        if finding.subject == "Pictures":
            channel.faults.append(Fault("post", 403, 50013))
    assert "not tried, as it takes Attach Files" in finding.words


async def test_a_stamp_that_is_not_handed_back_is_reported(client, channel, monkeypatch):
    post = channel.post

    def renumbering(body):
        body["components"][0]["id"] = 1
        return post(body)

    monkeypatch.setattr(channel, "post", renumbering)
    assert "did not hand back" in (await faults(client, channel.id))["Montage board"]
    assert channel.messages == {}


async def test_a_doctor_that_is_stopped_in_mid_post_still_deletes_it(discord, channel, tmp_path):
    discord.application["integration_types_config"] = AS_CREATED
    discord.gateway.turns_away = True
    channel.faults.append(Fault("post", delay=0.5, times=99))
    doctor = await discord.start(tmp_path, "doctor", "--channel", f"<#{channel.id}>", **DATABASE)
    await until(lambda: channel.requests["post"] or not doctor.running)
    assert await doctor.stop(signal.SIGTERM) == 128 + signal.SIGTERM
    assert 0 < channel.requests["post"] == channel.requests["delete"] < 6
    assert channel.messages == {}
    assert doctor.output.count("FIX  Installation:") == 3
    assert "FIX  Gateway: Can't reach Discord" in doctor.output


@pytest.mark.parametrize(
    "typed",
    [
        "{}",
        " <#{}> ",
        "https://discord.com/channels/111111111111111111/{}",
        "https://ptb.discord.com/channels/111111111111111111/{}/333333333333333333",
        "<https://discordapp.com/channels/111111111111111111/{}/>",
    ],
)
def test_a_channel_is_given_by_id_mention_or_link(typed):
    assert _channel_id(typed.format(APPLICATION)) == APPLICATION


@pytest.mark.parametrize(
    "typed", ["#general", "", f"<@{APPLICATION}>", f"https://discord.com/channels/{APPLICATION}"]
)
def test_anything_else_is_told_how_to_name_a_channel(typed):
    with pytest.raises(typer.BadParameter, match="Copy Link"):
        _channel_id(typed)
