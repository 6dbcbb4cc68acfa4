"""`/help`: one phone screen for each topic."""

from enum import StrEnum

from bot.views.layout import Button, Control, Menu, Message, Option, Panel
from bot.views.markup import Markup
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
    IMPORT = "import"
    PRIVACY = "privacy"
    CREDITS = "credits"


class PickHelp(Control, tag="help.pick"):
    pass


class OpenHelp(Control, tag="help"):
    topic: HelpTopic


def help_page(topic: HelpTopic, say: Say, *, grace_days: int, undo_depth: int) -> Message:
    topics = list(HelpTopic)
    following = topics[(topics.index(topic) + 1) % len(topics)]
    blocks = [
        Markup(f"### {say(key_of_member(topic))}"),
        say(f"{key_of_member(topic)}.text", days=grace_days, depth=undo_depth),
    ]
    options = [Option(say.name(one), one) for one in topics]
    onward = Button(say.plain("help-next", topic=say.name(following)), OpenHelp(following))
    menu = Menu(say.plain("help-menu"), PickHelp(), options)
    return Message(panel=Panel([*blocks, menu, [onward]], COLOUR))
