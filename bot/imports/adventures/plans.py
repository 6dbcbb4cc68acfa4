"""A file of montages: Forge Steel's, or Markdown."""

from bot.imports.adventures.forge_steel import forge_steel_plan, is_plan
from bot.imports.adventures.montages import read_montages
from bot.imports.documents import is_json, parse_json, read_text
from bot.imports.markdown import read_markdown
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks
from bot.imports.text import NotText
from bot.rules.montage.plan import Plan
from bot.rules.values import Refusal, Value

__all__ = ["ImportedPlan", "NotAPlanFile", "is_plan", "read_plan"]


class NotAPlanFile(Refusal):
    pass


class ImportedPlan(Value):
    plan: Plan
    remarks: tuple[Remark, ...] = ()
    others: tuple[Plan, ...] = ()
    """The file's further montages."""


def read_plan(data: bytes) -> ImportedPlan:
    remarks = Remarks()
    try:
        text = read_text(data, remarks)
    except NotText:
        raise NotAPlanFile from None
    if is_json(text):
        montage = Node(parse_json(text))
        plans = [forge_steel_plan(montage, remarks)] if is_plan(montage) else []
    else:
        plans = [plan for plan, _ in read_montages(read_markdown(text).blocks, remarks)]
    if not plans:
        raise NotAPlanFile
    return ImportedPlan(plans[0], remarks.all(), tuple(plans[1:]))
