"""`/help`: one phone screen for each topic."""

import re
from collections.abc import Mapping
from enum import StrEnum

from bot.rules.table import TableGame
from bot.views.controls import OpenPlay
from bot.views.layout import Button, Control, Menu, Message, Option, Panel, Style
from bot.views.markup import Markup, small
from bot.views.wording import Say, key_of_member

COLOUR = 0x5865F2


class HelpTopic(StrEnum):
    """In reading order."""

    PLAYERS = "players"
    GM = "gm"
    MONTAGE = "montage"
    TESTS = "tests"
    TIME = "time"
    TASKS = "tasks"
    CHECKS = "checks"
    ADVICE = "advice"
    SECRETS = "secrets"
    POST = "post"
    CHANNELS = "channels"
    IMPORT = "import"
    PRIVACY = "privacy"
    CREDITS = "credits"


_DRAW_STEEL = (HelpTopic.MONTAGE, HelpTopic.TESTS)
_FIFTH = (HelpTopic.TIME, HelpTopic.TASKS, HelpTopic.CHECKS)


class PickHelp(Control, tag="help.pick"):
    pass


class OpenHelp(Control, tag="help"):
    topic: HelpTopic


def clickable(text: Markup, mentions: Mapping[str, str]) -> Markup:
    """Each command that the text names in backticks."""
    return Markup(re.sub(r"`/([^`]+)`", lambda name: mentions.get(name[1], name[0]), text))


def help_page(
    topic: HelpTopic,
    game: TableGame,
    say: Say,
    mentions: Mapping[str, str],
    *,
    in_dms: bool,
    **figures: int,
) -> Message:
    hidden = {*(() if game.draw_steel else _DRAW_STEEL), *(() if game.fifth else _FIFTH)}
    topics = [one for one in HelpTopic if one is topic or one not in hidden]
    following = topics[(topics.index(topic) + 1) % len(topics)]
    blocks = [
        Markup(f"### {say(key_of_member(topic))}"),
        clickable(say(f"{key_of_member(topic)}.text", **figures), mentions),
    ]
    options = [Option(say.name(one), one) for one in topics]
    play = Button(say.plain("button-play"), OpenPlay(), Style.PRIMARY)
    onward = Button(say.plain("help-next", topic=say.name(following)), OpenHelp(following))
    menu = Menu(say.plain("help-menu"), PickHelp(), options)
    if in_dms:
        return Message(panel=Panel([*blocks, small(say("help-in-dms")), [onward], menu], COLOUR))
    return Message(panel=Panel([*blocks, [play, onward], menu], COLOUR))
