from bot.rules.public import PublicTable
from bot.views.layout import Panel
from bot.views.wording import Say


def board(table: PublicTable, say: Say) -> Panel | None:
    return None
