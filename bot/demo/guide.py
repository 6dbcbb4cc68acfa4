"""The post that the demo opens on. Its buttons are the bot's own."""

from bot.views.layout import Button, Message, Panel, Style
from bot.views.montage.controls import StartPlan
from bot.views.montage.plans import checksum, shipped_plans
from bot.views.wording import Say

COLOUR = 0xD9A441


def guide(say: Say) -> Message:
    plan = shipped_plans(say.language)[0]
    start = Button(say.plain("demo-start-montage"), StartPlan(checksum(plan)), Style.PRIMARY)
    return Message(panel=Panel([say("demo-guide"), [start]], COLOUR))
