"""The post that the demo opens on. Its buttons are the bot's own, so the demo handles none."""

from bot.rules.public import PublicTable
from bot.rules.typed.names import name_key
from bot.views.adventure.controls import TryShipped
from bot.views.checks.controls import CheckKind, NewCheck
from bot.views.controls import OpenPlay
from bot.views.help import HelpTopic, OpenHelp
from bot.views.layout import Block, Button, Message, Panel, Style
from bot.views.montage.controls import StartPlan
from bot.views.montage.plans import shipped_plans
from bot.views.wording import Say

COLOUR = 0x3BA55C


def guide(table: PublicTable, say: Say) -> Message:
    games = {
        "demo-montage": StartPlan(name_key(shipped_plans(say.language)[0].title)),
        "demo-time": TryShipped(begin=True),
        "demo-check": NewCheck(CheckKind.SKILL),
    }
    play = Button(say.plain("button-play"), OpenPlay(), Style.PRIMARY)
    rules = Button(say.plain("button-help"), OpenHelp(HelpTopic.GM))
    names = say.listing(one.name for one in table.party)
    blocks: list[Block] = [say("demo-guide", names=names), [play, rules]]
    for key, control in games.items():
        blocks += [say(key), [Button(say.plain(f"{key}.button"), control)]]
    return Message(panel=Panel(blocks, COLOUR))
