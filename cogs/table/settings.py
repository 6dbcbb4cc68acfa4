"""A table's settings, by command and by form."""

from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.seating import ChangeSettings
from bot.rules.table import PoolRule
from bot.rules.values import Board, Language
from bot.views.controls import EditSettings
from bot.views.table import settings_form


async def change(visit: Visit, command: ChangeSettings) -> None:
    if command.given():
        await visit.perform(command)
    else:
        await visit.show_screen(Board.PARTY)


@handles(EditSettings)
async def _edit(visit: Visit, control: EditSettings) -> None:
    visit.require_gm()
    if not visit.submitted:
        return await visit.open(settings_form(visit.table.settings, visit.say))
    answers = visit.answers
    return await visit.perform(
        ChangeSettings(
            answers.choice("language", Language),
            answers.choice("pool_rule", PoolRule),
            answers.flag("typed_dice"),
            answers.flag("pings"),
            answers.text("remind_after") or "off",
        )
    )
