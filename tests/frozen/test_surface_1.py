"""What the first release offered to members, operators and programs, and every later one must."""

import json
from inspect import signature
from math import inf
from pathlib import Path

import pytest
import typer.main

from bot.cli import app
from bot.client import create_bot
from bot.config import load_config

HERE = Path(__file__).parent
RELEASED = dict(map(json.loads, (HERE / "1.commands.jsonl").read_text("utf-8").splitlines()))
"""Each command, subcommand and option by its path, as Discord was told of it."""

KEPT = ("type", "integration_types", "default_member_permissions", "nsfw")
ON_SERVERS = 0
"""The one context in which a released command did anything but refuse."""

COMMAND_LINES = """
--help
--version
run
demo
demo --language en --port 0 --browser
demo --language RU --port 65535 --no-browser
start
start --language en --port 0 --browser
start --language RU --port 65535 --no-browser
doctor
inspect sheet.json
inspect sheet.json --language ru
backup
backup saved.db
restore saved.db
db copy sqlite:///to.db
db copy sqlite:///from.db sqlite:///to.db
"""

SETTINGS = {
    "DISCORD_TOKEN": "not.a.token",
    "DATABASE_URL": "postgresql://sandglass:password@localhost/sandglass",
    "SHARD_COUNT": "8",
    "SHARD_IDS": "0,2-3",
    "MEMBER_RATE": "7",
    "MONITORING_PORT": "9310",
    "MONITORING_HOST": "localhost",
}


def by_path(nodes, path=""):
    for node in nodes:
        yield path + node["name"], node
        yield from by_path(node.get("options", []), f"{path}{node['name']} ")


def breaches(offered, released=RELEASED):
    """Each way in which something that a member could type would no longer work."""
    for path, old in released.items():
        if path in offered:
            yield from (f"{path}: {what}" for what in narrowed(old, offered[path]))
        else:
            yield f"{path}: gone"
    for path, new in offered.items():
        was_required = released.get(path, {}).get("required")
        if new.get("required") and not was_required and path.rpartition(" ")[0] in released:
            yield f"{path}: required"


def narrowed(old, new):
    if ON_SERVERS not in (new.get("contexts") or [ON_SERVERS]):
        yield "contexts"

    def choices(node):
        return {(one["value"], one["name_localizations"]["ru"]) for one in node.get("choices", [])}

    yield from (key for key in KEPT if new.get(key) != old.get(key))
    if not old["name_localizations"].items() <= new["name_localizations"].items():
        yield "name_localizations"
    if old.get("autocomplete") and not new.get("autocomplete"):
        yield "autocomplete"
    yield from (k for k in ("min_value", "min_length") if new.get(k, -inf) > old.get(k, -inf))
    yield from (k for k in ("max_value", "max_length") if new.get(k, inf) < old.get(k, inf))
    # With no list, anything is allowed.
    for key, allowed in (
        ("choices", choices),
        ("channel_types", lambda node: set(node.get("channel_types", []))),
    ):
        if allowed(new) and not (allowed(old) and allowed(old) <= allowed(new)):
            yield key


async def test_every_command_and_option_that_was_offered_still_is(stage):
    (synced,) = [one.json for one in stage.env.http_requests if one.method == "PUT"]
    assert list(breaches(dict(by_path(json.loads(json.dumps(synced)))))) == []


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("roll dice", {"type": 4}),
        ("roll dice", {"max_length": 1}),
        ("roll dice", {"name_localizations": {"ru": "другое"}}),
        ("check group dc", {"required": True}),
        ("check group dc", {"min_value": 2}),
        ("check group skill", {"autocomplete": False}),
        ("check group mode", {"choices": RELEASED["check group mode"]["choices"][1:]}),
        ("check group skill", {"choices": RELEASED["check group mode"]["choices"]}),
        ("table copy channel", {"channel_types": [0]}),
        ("roll secret", {"required": True}),
    ],
)
def test_a_narrower_option_is_a_breach(path, change):
    offered = RELEASED | {path: RELEASED.get(path, {}) | change}
    assert list(breaches(offered)) == [f"{path}: {key}" for key in change]


def test_a_release_may_add_and_widen_but_not_remove():
    wider = {
        "play": {},
        "play what": {"required": True},
        "roll secret": {"required": False},
        "check group mode": RELEASED["check group mode"] | {"required": False, "choices": []},
        "check group dc": RELEASED["check group dc"] | {"min_value": 0, "max_value": 99},
    }
    offered = RELEASED | wider
    del offered["time rest"]
    assert list(breaches(offered)) == ["time rest: gone"]


@pytest.mark.parametrize("line", COMMAND_LINES.strip().splitlines())
def test_every_command_line_is_still_accepted(line, tmp_path, monkeypatch):
    """Only parsed, since `run` and `doctor` would call Discord."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sheet.json").touch()
    command, words = typer.main.get_command(app), line.split()
    while words and words[0] in getattr(command, "commands", {}):
        command = command.commands[words.pop(0)]
    if hasattr(command, "commands"):
        with pytest.raises(typer.Exit) as exited:
            command.make_context("sandglass", words)
        assert exited.value.exit_code == 0
    else:
        with command.make_context("sandglass", words) as context:
            assert context.args == []


@pytest.mark.parametrize("source", [".env", "the environment"])
def test_every_setting_is_still_read(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, value in SETTINGS.items():
        monkeypatch.setenv(name, value)
        if source == ".env":
            monkeypatch.delenv(name)
    written = SETTINGS if source == ".env" else {}
    (tmp_path / ".env").write_text("".join(f"{name}={value}\n" for name, value in written.items()))
    config = load_config()
    assert config.token == SETTINGS["DISCORD_TOKEN"]
    assert config.database_url == SETTINGS["DATABASE_URL"]
    assert (config.shards.count, config.shards.ids) == (8, (0, 2, 3))
    assert config.member_rate == 7
    assert (config.monitoring_host, config.monitoring_port) == ("localhost", 9310)


def test_create_bot_still_takes_its_arguments_and_needs_only_the_first():
    given = {"database_url": "sqlite://", "dice": max, "member_rate": 7.5}
    shards = signature(create_bot).parameters["shards"].default
    assert create_bot(**given, shards=shards).shard_count == 1
    assert create_bot("sqlite://").shard_count == 1
