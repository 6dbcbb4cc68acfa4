"""The commands as Discord is told of them."""

import re
import subprocess
import sys

import pytest

from tests.play.monkey import STRING, command_tree

NAMING = {"hero", "ally", "character", "skill", "challenge", "plan", "place", "who", "on", "tool"}


@pytest.fixture
def synced(stage):
    (commands,) = [one.json for one in stage.env.http_requests if one.method == "PUT"]
    return [one for one in commands if one["type"] == 1]


def nodes(node):
    yield node
    for option in node.get("options", []):
        yield from nodes(option)


async def test_every_name_autocompletes(stage):
    for name, options in command_tree(stage).items():
        for option in options:
            if option["type"] == STRING and option["name"] in NAMING | {"name"}:
                assert option.get("autocomplete"), (name, option["name"])


async def test_every_name_is_valid_and_distinct_in_both_languages(synced):
    for node in nodes({"options": synced}):
        children = node.get("options", [])
        russian = [child["name_localizations"]["ru"] for child in children]
        assert len(set(russian)) == len(children) <= 25
        assert all(re.fullmatch("[а-яё0-9_-]{1,32}", name) for name in russian), russian
        assert all(re.fullmatch("[a-z0-9_-]{1,32}", child["name"]) for child in children)
        for child in children:
            for description in (child["description"], child["description_localizations"]["ru"]):
                assert 3 < len(description) <= 100, description
            assert all(choice["name_localizations"]["ru"] for choice in child.get("choices", []))


async def test_no_command_is_past_eight_thousand_characters(synced):
    def longest(part, field):
        return max(
            map(len, [str(part.get(field, "")), *part.get(f"{field}_localizations", {}).values()])
        )

    for command in synced:
        parts = [part for node in nodes(command) for part in (node, *node.get("choices", []))]
        fields = ("name", "description", "value")
        assert sum(longest(part, field) for part in parts for field in fields) <= 8000


def test_a_fresh_process_routes_every_control():
    """Other tests import more than the bot does, and so register what it may have missed."""
    script = """
import asyncio
from importlib import import_module
from pkgutil import walk_packages
import bot.views
from bot.client import create_bot
from bot.interactions.components import CONTROLS
from bot.rules.journal import kinds_of
from bot.views.forms import FORMS
from bot.views.layout import Control

asyncio.run(create_bot("sqlite://").load_commands())
routed, forms = {*CONTROLS.values()}, {key: [*one] for key, one in FORMS.items()}
for module in walk_packages(bot.views.__path__, "bot.views."):
    import_module(module.name)
bases = {base for kind in routed for base in kind.__mro__}
print([kind for kind in kinds_of(Control) if kind not in bases], forms == FORMS)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "[] True\n", done.stderr
