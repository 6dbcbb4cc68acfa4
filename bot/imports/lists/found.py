"""A list of complications as it was found in a file."""

from collections.abc import Callable

from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.exploration.state import Complication
from bot.rules.values import Refusal, Value

MOST_TABLES = 50


class DiceTable(Value):
    name: str
    """Its column's header, its caption or its heading. It may have none."""
    line: int
    complications: tuple[Complication, ...]
    remarks: tuple[Remark, ...] = ()
    """On this table alone."""
    column: int = 0
    """From 1, if it is one of several that share their rows."""
    columns: tuple["DiceTable", ...] = ()
    """Its columns of text one by one, where nothing tells whether they belong together."""
    rolled: bool = False
    """Its rows have rolls or weights, and are no mere list."""
    doubtful: bool = False
    """Its numbers stand under a header that names no odds, and may be prices or DCs."""
    title: str = ""
    """What stands above it, which its neighbouring columns share."""


class TableSkipped(Remark):
    line: int
    why: Refusal


def tried(
    read: Callable[[], DiceTable], line: int, heading: str, remarks: Remarks
) -> list[DiceTable]:
    """One table that cannot be read spoils no other."""
    try:
        table = read()
    except Refusal as refusal:
        remarks.add(TableSkipped(line, refusal.with_traceback(None)))
        return []
    title = table.title or excerpt(heading.partition("\n")[0])
    name = table.name or ("" if table.column else title)
    columns = tuple(one.but(title=title) for one in table.columns)
    named = table.but(name=name, line=line, title=title, columns=columns)
    return [named] if table.complications else []
