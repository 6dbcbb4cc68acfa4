"""What format 2 stored, posted and offered. These files are never made again.

Gwen's table is `tests/play/campaign.py`'s, imported over itself, so that its buttons are of a
second era. It has a linked channel, a backstage, a place with notes and a reminder. In the linked
channel, Carol's Karrel has a 4 + 5 face down. Dave's last roll is stored and untold.
"""

import json

import pytest

from bot.imports.tables import read_table
from bot.rules.values import Language
from bot.tables.record import decode_entry
from bot.views.log import entry_lines
from bot.views.wording import Say
from tests.frozen.midplay import HERE, frozen_lines, upgraded
from tests.frozen.test_format_1 import assert_whole
from tests.frozen.test_surface_1 import breaches, by_path
from tests.play.stage import shows
from tests.wording import says

EXPORT = (HERE / "2.export.json").read_bytes()


@pytest.fixture
async def game(tmp_path):
    async with upgraded(tmp_path, version=2) as game:
        yield game


def test_the_export_opens_whole():
    assert_whole(read_table(EXPORT), json.loads(EXPORT) | {"version": read_table(EXPORT).version})


@pytest.mark.parametrize("language", Language)
async def test_entries_of_many_kinds_open_whole_and_can_be_told(stage, language):
    stored = (HERE / "2.entries.jsonl").read_bytes().splitlines()
    entries = [decode_entry(one) for one in stored]
    assert_whole(entries, [json.loads(one) for one in stored])
    told = entry_lines(entries, 0, Say(language))
    assert all(len(lines) > 1 for lines in told)


async def test_the_database_holds_what_was_exported(game):
    now = read_table(await game.gm.download(await game.gm("table export")))
    assert now == read_table(EXPORT)


async def test_the_game_plays_on_by_the_buttons_that_were_posted(game):
    stage, gm, (_, bob, *_) = game.stage, game.gm, game.players
    (late,) = [one for one in stage.posts_in(game.channel) if "for the horse" in one.text]
    assert says("told-late") in late.text

    await game.tap(gm, "Hard", "screen")
    (result,) = [one for one in stage.posts_in(game.side) if one.id == game.posts["face down"].id]
    assert "4 + 5" in result.text

    game.dice.next(14)
    shows(await game.tap(bob.at(game.side), "Roll", "check"), "Total 15")
    (backstage,) = game.others
    assert "Xyzzy" in (await gm.at(backstage)("place enter", name="Xyzzy a hall")).private
    for _ in range(20):
        undone = await gm("table undo")
        assert says("undone") in undone.public or says("undone") in undone.private
    assert not stage.posts_in(backstage)


async def test_every_command_and_option_that_was_offered_still_is(stage):
    (synced,) = [one.json for one in stage.env.http_requests if one.method == "PUT"]
    offered = dict(by_path(json.loads(json.dumps(synced))))
    assert list(breaches(offered, dict(frozen_lines("2.commands.jsonl")))) == []
