import re
from pathlib import Path

import pytest

from bot.rules.values import Language
from bot.tables.erasure import GRACE_DAYS
from bot.views.catalogue import sources
from bot.views.help import HelpTopic
from db.engines import maintenance_connection
from db.location import locate
from db.schema import tables
from tests.wording import label, russian, says

DOCS = Path(__file__).parents[2] / "docs"
GUIDES = {Language.EN: "playing.md", Language.RU: "playing.ru.md"}
PHONE_SCREEN = 700
"""Characters: about 22 lines of 32."""
NOTICES = [
    "Sandglass is an independent product published under the DRAW STEEL Creator License and is "
    "not affiliated with MCDM Productions, LLC. DRAW STEEL © 2024 MCDM Productions, LLC.",
    'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by '
    "Wizards of the Coast LLC and available at "
    "https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under "
    "the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode.",
]

in_each_language = pytest.mark.parametrize("language", Language)


async def speak(stage, language):
    await stage.gm("table settings", language=str(language))


async def test_help_is_private_and_takes_no_seat(stage):
    answer = await stage.alice("help")
    assert re.search(r"1\. .*</play:\d+>", answer.private)
    assert stage.bob.sees() == []
    assert await stage.stored() is None


async def test_help_opens_on_the_readers_own_quick_start(stage):
    await stage.gm("table gm")
    assert says("help-topic-gm") in (await stage.gm("help")).private
    assert says("help-topic-players") in (await stage.alice("help")).private


async def test_the_menu_turns_the_page_in_place(stage):
    (first,) = (await stage.alice("help")).posts
    (turned,) = (await stage.alice.pick(label("help-menu"), label("help-topic-privacy"))).posts
    assert turned.id == first.id
    assert re.search(r"</table forget-me:\d+>.*</table delete:\d+>", turned.text, re.DOTALL)
    assert f"after {GRACE_DAYS} days" in turned.text


async def test_help_is_the_only_command_in_dms(stage):
    assert stage.alice.member.user.available_commands() == ("help",)
    offered = stage.env.backend.commands[None].values()
    assert {one["name"]: one["contexts"] for one in offered if one["contexts"] != [0]} == {
        "help": [0, 1]
    }


async def test_in_dms_help_has_its_menu_and_buttons_in_the_readers_language(stage):
    alice = stage.alice.in_dms()
    alice.phone.locale = "ru"
    (page,) = (await alice("help")).posts
    assert russian.says("help-in-dms") in page.text
    (onward,) = page.buttons
    assert russian.says("help-topic-gm") in (await alice.tap(onward)).private
    picked = await alice.pick(russian.label("help-menu"), russian.label("help-topic-privacy"))
    assert russian.says("help-topic-privacy") in picked.private
    assert len(alice.sees()) == 1


async def test_help_works_at_a_table_that_cannot_be_read(stage):
    await stage.gm("table gm")
    async with maintenance_connection(locate(stage.database_url)) as connection:
        await connection.execute(tables.update().values(state=b"damaged"))
        await connection.commit()
    await stage.restart()
    assert says("help-topic-players") in (await stage.gm("help")).private
    picked = await stage.gm.pick(label("help-menu"), label("help-topic-privacy"))
    assert says("help-topic-privacy") in picked.private


async def test_help_answers_a_repeated_event_once_and_is_counted(stage):
    backend, desk = stage.env.backend, stage.env.bot.desk
    (page,) = (await stage.alice("help")).posts
    await stage.alice.pick(label("help-menu"), label("help-topic-privacy"))
    refused = await stage.alice.send_control("help.pick", page, values=["gone"])
    assert says("unknown-control") in refused.private
    answers = len(stage.env.http_requests)
    for _, event, payload in list(backend.transcript):
        if event == "INTERACTION_CREATE":
            backend.emit(event, payload)
    await stage.env.settle()
    assert len(stage.env.http_requests) == answers
    assert (desk.in_hand, desk.outcomes) == (0, {"answered": 2, "refused": 1, "repeated": 3})


@in_each_language
async def test_next_leads_through_every_topic_and_each_fits_a_phone_screen(stage, language):
    await speak(stage, language)
    (page,) = (await stage.alice("help")).posts
    read = []
    for _ in HelpTopic:
        read.append(re.sub(r"<(/.*?):\d+>", r"\1", page.text))
        onward, _ = page.buttons
        (page,) = (await stage.alice.tap(onward, on=page)).posts
    assert len(set(read)) == len(HelpTopic)
    assert page.text.splitlines()[0] == read[0].splitlines()[0]
    assert [text for text in read if len(text) > PHONE_SCREEN] == []


@in_each_language
async def test_the_credits_carry_both_notices_word_for_word(stage, language):
    await speak(stage, language)
    credits_ = (await stage.alice("help", topic="credits")).private
    for words in ("The Angry GM", "Exploration RULES!", *NOTICES):
        assert words in credits_


def names_in(options, language):
    """Commands, subcommands or options by the names that Discord shows, with those under each."""
    return {
        one.get("name_localizations", {}).get(language, one["name"]): names_in(
            one.get("options", []), language
        )
        for one in options
    }


async def command_names(stage, language):
    tree = stage.env.bot.tree
    payloads = [
        await one.get_translated_payload(tree, tree.translator) for one in tree.get_commands()
    ]
    return names_in(payloads, language)


def exists(mention, commands):
    """A command, its subcommand and then its options, each of which may be given a value."""
    words = re.findall(r"([^\s:]+):", mention)
    path = re.sub(r"[^\s:]+:.*", "", mention).split()
    for word in path:
        if word not in commands:
            return False
        commands = commands[word] or commands
    return all(word in commands for word in words)


def unknown_commands(text, *trees):
    mentions = re.findall(r"`/([^`\n]+)`", text)
    return [one for one in mentions if not any(exists(one, tree) for tree in trees)]


async def test_a_wrong_command_subcommand_or_option_is_noticed(stage):
    wrong = ["parti", "party enter", "party join nickname", "party join nick:Bob", "партия"]
    right = ["party", "party join name player", "montage start title:A long way rounds:3"]
    text = " ".join(f"`/{mention}`" for mention in wrong + right)
    assert unknown_commands(text, await command_names(stage, Language.EN)) == wrong


@in_each_language
async def test_every_command_that_a_catalogue_or_the_play_guide_names_exists(stage, language):
    own, english = await command_names(stage, language), await command_names(stage, Language.EN)
    guide = (DOCS / GUIDES[language]).read_text(encoding="utf-8")
    unknown = []
    for text in [*sources(language), guide]:
        # The demo's page lists commands by their English names alone.
        trees = [own, english] if "\ndemo-guide =" in text else [own]
        unknown += unknown_commands(text, *trees)
    assert unknown == []
