"""Foundry's roll tables."""

from bot.imports.limits import TEXT_CHARACTERS, FileTooComplex
from bot.imports.lists.odds import MOST_STEPS, Ranged, weigh
from bot.imports.markup import has_unnamed_link, plain_text
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.exploration.state import Complication

_TEXT_KEYS = ("name", "description", "text")


class LinkSkipped(Remark):
    name: str


class ResultSkipped(Remark):
    """It has no text or no range."""

    position: int


class LinkUnnamed(Remark):
    position: int


def is_roll_table(document: Node) -> bool:
    return "results" in document and (
        "formula" in document or any("range" in result for result in document["results"])
    )


def read_roll_table(table: Node, remarks: Remarks) -> list[Complication]:
    written = (result[key].text for result in table["results"] for key in _TEXT_KEYS)
    if sum(map(len, written)) > TEXT_CHARACTERS:
        raise FileTooComplex
    texts: dict[tuple[int, int], list[str]] = {}
    for position, result in enumerate(table["results"], start=1):
        text = _text_of(result)
        bounds = [bound.number for bound in result["range"]]
        unnamed = any(has_unnamed_link(result[key].text) for key in _TEXT_KEYS)
        if unnamed:
            remarks.add(LinkUnnamed(position))
        if _links_to_a_table(result):
            remarks.add(LinkSkipped(excerpt(text)))
        elif (
            text.strip("… ")
            and len(bounds) == 2
            and bounds[0] is not None
            and bounds[1] is not None
        ):
            # Foundry draws together all the results that share a range.
            texts.setdefault((bounds[0], bounds[1]), []).append(text)
        else:
            remarks.add(ResultSkipped(position))
    rows = [Ranged((span,), "\n".join(parts)) for span, parts in texts.items()]
    return weigh(rows, table["formula"].word, remarks, steps=MOST_STEPS)


def _text_of(result: Node) -> str:
    name = plain_text(result["name"].text)
    description = plain_text(result["description"].text or result["text"].text)
    if name and not description.startswith(name):
        return f"{name}: {description}" if description else name
    return description


def _links_to_a_table(result: Node) -> bool:
    if result["type"].word in ("text", "0"):
        return False
    target = result["documentUuid"] or result["documentCollection"] or result["collection"]
    return "RollTable" in target.word or "tables" in target.word.rpartition(".")[2]
