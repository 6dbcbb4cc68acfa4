"""The message menu that takes a player's own roleplay post as their task."""

import json

import pytest

from tests.play.stage import shows
from tests.play.test_edited_tables import import_edited
from tests.play.test_exploration import seat
from tests.wording import label, russian, says

MENU = "Declare as my task"


async def declare(person, text, author=None, **sent):
    post = await (author or person).member.send(person.channel, text, **sent)
    answer = await person._answer(person.member.context_menu(person.channel, MENU, post))
    return (
        answer,
        f"https://discord.com/channels/{person.stage.guild.id}/{post.channel.id}/{post.id}",
    )


async def test_it_is_the_only_menu_and_is_named_in_both_languages(stage):
    (synced,) = [one.json for one in stage.env.http_requests if one.method == "PUT"]
    (menu,) = [one for one in synced if one["type"] != 1]
    assert (menu["type"], menu["name"]) == (3, MENU)
    assert menu["name_localizations"] == {"ru": "Заявить как мою задачу"}


async def test_a_post_becomes_a_task_with_a_link_and_no_new_post(stage):
    await seat(stage)
    posts = len(stage.bob.sees())
    declared, link = await declare(stage.alice, "I creep\nto the door.")
    shows(declared, f"Alice: I creep to the door. · [post]({link})")
    assert "Alice: I creep to the door." in declared.private
    assert len(stage.bob.sees()) == posts + 1  # Her own.
    await stage.restart()
    shows(await stage.alice.fill("My task", manner=label("manner-noisy")), link)
    stage.dice.next(3)
    shows(await stage.gm("time advance"), link)


async def test_other_words_lose_the_link(stage):
    await seat(stage)
    _, link = await declare(stage.alice, "I creep")
    changed = await stage.alice.fill("My task", what="sings")
    assert ["sings" in changed.public, link in changed.public] == [True, False]


async def test_with_no_board_yet_it_posts_one(stage):
    await stage.gm("table settings", language="ru")
    await stage.alice("party join")
    declared, link = await declare(stage.alice, "Крадусь")
    shows(declared, f"[пост]({link})")
    assert russian.label("time-button-task") in stage.bob.sees()[-1].buttons


async def test_what_is_not_a_players_own_words_is_refused_with_a_way_on(stage):
    await seat(stage)
    before, onlooker = await stage.stored(), stage.person("Eve")
    picture = {"attachments": [("map.png", b"x")]}
    for person, text, sent, key, button in [
        (stage.alice, "I hide", {"author": stage.bob}, "not-your-post", "My task"),
        (stage.gm, "I hide", {"author": stage.bob}, "not-your-post", "My task"),
        (stage.alice, "", picture, "post-has-no-words", "My task"),
        (stage.alice, "||I steal it||", {}, "post-has-no-words", "My task"),
        (onlooker, "I hide", {}, "not-in-the-party", "Join as Eve"),
        (stage.gm, "It is dark", {}, "not-in-the-party", "Join as Gwen"),
    ]:
        refused, _ = await declare(person, text, **sent)
        assert says(key) in refused.refusal
        assert list(refused.posts[0].buttons) == [button]
    assert await stage.stored() == before


@pytest.mark.parametrize("word", ["wander ", "x", "😀"])
async def test_a_long_post_is_shortened(stage, word):
    await seat(stage)
    await declare(stage.alice, word * 280)
    what = (await stage.stored()).exploration.declarations[0].task.what
    assert 190 < len(what) <= 200
    assert what.endswith(word.strip() + "…")


async def test_its_text_stays_text_and_its_spoilers_stay_hidden(stage):
    await seat(stage)
    text = f"@everyone [x](https://example.com) <@{stage.bob.id}> ||Xyzzy|| **"
    declared, _ = await declare(stage.alice, text)
    shows(declared, r"\@everyone \[x\](https\://example.com) @Bob … \*\*")
    assert "Xyzzy" not in declared.public


async def test_with_two_characters_it_asks_which_even_if_one_has_declared(stage):
    await seat(stage)
    await stage.alice("party join", name="Wren")
    await stage.alice("task wait", character="Alice")
    asked, link = await declare(stage.alice, "I listen")
    assert sorted(asked.posts[-1].buttons) == ["Alice", "Wren"]
    shows(await stage.alice.tap("Wren"), f"Wren: I listen · [post]({link})")


async def test_an_imported_link_can_lead_only_to_a_message(stage):
    await seat(stage)
    await declare(stage.alice, "I listen")

    def redirect(table):
        table["exploration"]["declarations"][0]["task"]["post"] = "1/2/3) [x](https://example.com"

    assert "task.post" in (await import_edited(stage, redirect)).refusal
    assert "example.com" not in json.dumps(stage.bob.view())


async def test_a_newcomer_joins_and_declares_with_one_tap(stage):
    await seat(stage)
    eve = stage.person("Eve")
    _, link = await declare(eve, "I hide")
    shows(await eve.tap("Join as Eve"), f"Eve: I hide · [post]({link})")


async def test_a_post_names_the_task_that_it_replaces(stage):
    await seat(stage)
    await stage.alice("task declare", what="lights up", effect="Torch")
    declared, _ = await declare(stage.alice, "I hide")
    assert says("task-set-aside", name="Alice", what="lights up") in declared.private
