from bot.rules.table import Table
from bot.views.layout import Section
from bot.views.wording import Say


def section(table: Table, say: Say) -> Section:
    return Section()
