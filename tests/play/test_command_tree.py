"""The commands as Discord is told of them."""

import re

import pytest

from tests.play.monkey import STRING, command_tree

PROMISED = """
help topic?
screen
roll dice
table gm user? remove?
table settings language? pool_rule? typed_dice? pings? remind_after?
table undo
table log
table export
table import file
table copy channel
table delete
table forget-me
party join name? player?
party hero name? might? agility? reason? intuition? presence? skills?
party character name? modifiers? proficient?
party import file player?
party show name?
party away name?
party remove name
ledger show
ledger set hero_tokens? malice? victories?
ledger refresh
ledger collect
montage start title? scene? difficulty? success_limit? failure_limit? rounds? test_difficulty?
montage start challenges? secret? reuse_skills? plan?
montage test characteristic skill? challenge? description? edges? banes? modifier? dice? hero?
montage assist ally characteristic skill description? edges? banes? modifier? dice? hero?
montage use what hero?
montage pass hero?
montage reroll hero?
montage rule hero? action? difficulty? characteristic? skill? challenge? edges? banes?
montage rule successes? effect? note?
montage call hero? difficulty? edges? banes? extra_action?
montage award successes? failures? hero? note?
montage challenge name difficulty? uses? hidden? remove?
montage limits success_limit? failure_limit? rounds? secret? reuse_skills?
montage pause
montage resume
montage next-round
montage end
montage cancel
montage show
montage recap
montage odds heroes? difficulty? test_difficulty? modifier? rounds?
plan save
plan list
plan delete
plan import file
time advance noisy? hurried? note?
time roll note?
time spend duration noisy_rolls?
time rest
time set tokens? die? hours? clock?
time show
time reset
time event hour text repeat? deadline?
effect add name duration? on? hidden?
effect end name
effect list
task declare what noisy? hurried? instant? effect? character?
task wait
task extended name actions skill? dc? tool? noisy?
task work name modifier? dice?
task abandon name
complication add text place?
complication list
complication remove
complication draw
complication reveal
complication import file
place set name die? roll_on_entry?
place enter name
check group skill mode dc? who? advantage? disadvantage? bonuses? tool? blind?
check roll advantage? disadvantage? bonus? skill? edges? banes? modifier? dice? character?
check close
check test characteristic difficulty who?
check solo skill helpers? advantage? disadvantage? bonus? tool? improvised? modifier? dice?
check solo character?
check passive skill dc? trained? who? advantage? disadvantage?
"""
NAMING = {"hero", "ally", "character", "skill", "challenge", "plan", "place", "who", "on", "tool"}


@pytest.fixture
def synced(stage):
    (commands,) = [one.json for one in stage.env.http_requests if one.method == "PUT"]
    return commands


def nodes(node):
    yield node
    for option in node.get("options", []):
        yield from nodes(option)


async def test_every_command_and_option_that_was_offered_still_is(stage):
    tree = command_tree(stage)
    for line in PROMISED.strip().splitlines():
        name = next(name for name in tree if f"{line} ".startswith(f"{name} "))
        offered = {one["name"] + ("" if one.get("required") else "?") for one in tree[name]}
        assert offered >= set(line.removeprefix(name).split()), name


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
