"""The post that the demo opens on. Its buttons are the bot's own, so the demo handles none."""

from bot.rules.public import PublicTable
from bot.rules.typed.names import name_key
from bot.rules.values import Board
from bot.views.checks.controls import CheckKind, NewCheck
from bot.views.controls import OpenScreen
from bot.views.exploration.controls import MovePool, PoolMove
from bot.views.help import HelpTopic, OpenHelp
from bot.views.layout import Block, Button, Message, Panel, Style
from bot.views.montage.controls import StartPlan
from bot.views.montage.plans import shipped_plans
from bot.views.wording import Say

COLOUR = 0x3BA55C


def guide(table: PublicTable, say: Say) -> Message:
    games = {
        "demo-montage": StartPlan(name_key(shipped_plans(say.language)[0].title)),
        "demo-time": MovePool(PoolMove.ADVANCE, table.exploration.pool_serial),
        "demo-check": NewCheck(CheckKind.GROUP),
    }
    blocks: list[Block] = [say("demo-guide", names=say.listing(one.name for one in table.party))]
    for key, control in games.items():
        blocks += [say(key), [Button(say.plain(f"{key}.button"), control, Style.PRIMARY)]]
    screen = Button(say.plain("demo-more.screen"), OpenScreen(Board.MONTAGE))
    rules = Button(say.plain("demo-more.help"), OpenHelp(HelpTopic.GM))
    return Message(panel=Panel([*blocks, say("demo-more"), [screen, rules]], COLOUR))
