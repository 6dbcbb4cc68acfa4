"""What an import read, what it has to say of the rest, and what it or a copy replaced."""

from collections.abc import Sequence

from msgspec.structs import asdict

from bot.imports.lists.found import TableSkipped
from bot.imports.remarks import About, Remark
from bot.rules.copying import OnlyLeftBehind
from bot.rules.replacing import Replaced
from bot.rules.sheets import Character
from bot.views.controls import OpenPlay, UndoAction
from bot.views.layout import Button, Message, Style
from bot.views.markup import Markup, join, shortened, small
from bot.views.narration import narrate
from bot.views.party import OpenCharacter, sheet_lines, template_buttons
from bot.views.wording import Say


class NameBorrowed(Remark):
    name: str


class PlayerNotFound(Remark):
    player: str
    name: str


class SeatedBeside(Remark):
    name: str
    others: tuple[str, ...]


def remark_lines(remarks: Sequence[Remark], say: Say) -> list[Markup]:
    lines = [join(" ", ["⚠️", narrate(remark, say)]) for remark in remarks]
    return [say("remarks-heading"), *lines] if lines else []


@narrate.register
def _(about: About, say: Say) -> Markup:
    return say("about-character", name=about.name, remark=narrate(about.remark, say))


@narrate.register
def _(skipped: TableSkipped, say: Say) -> Markup:
    return say("table-skipped", line=skipped.line, why=narrate(skipped.why, say))


def party_report(characters: Sequence[Character], remarks: Sequence[Remark], say: Say) -> Message:
    """The remarks come first, since a large party's sheets run on into a file."""
    lines = remark_lines(remarks, say)
    if any(isinstance(remark, PlayerNotFound) for remark in remarks):
        lines.append(say("import-hand-over"))
    lines += [line for character in characters for line in sheet_lines(character, say)]
    row = [Button(say.plain("button-play"), OpenPlay(), Style.PRIMARY)]
    if len(characters) == 1:
        row.append(Button(say.plain("button-edit-sheet"), OpenCharacter(characters[0].id)))
    return Message(lines, [row, template_buttons(say)])


def with_replaced(answer: Message, replaced: Replaced, undo: int | None, say: Say) -> Message:
    """First of all, since a long answer runs on. `undo` is the action's version, for a GM."""
    lines = [say("replaced")]
    for kind, names in asdict(replaced.but(parts=tuple(map(say.name, replaced.parts)))).items():
        listed = say.listing((shortened(one, 40) for one in names), " · ", most=250)
        lines += [say(f"replaced.{kind}", list=listed)] if names else []
    lines.append(small(say("replaced.undo" if undo else "replaced.ask")))
    lines += (line for line in answer.lines if line != say("done"))
    blocks = (*answer.rows, *(answer.panel.blocks if answer.panel else ()))
    buttons = (button for row in blocks if isinstance(row, list) for button in row)
    if not undo or any(isinstance(button.control, UndoAction) for button in buttons):
        return answer.but(lines=lines)
    button = Button(say.plain("button-undo"), UndoAction(undo), Style.DANGER)
    return answer.but(lines=lines, rows=[[button], *answer.rows])


@narrate.register
def _(refusal: OnlyLeftBehind, say: Say) -> Markup:
    return join(" ", [say("only-left-behind"), narrate(refusal.left, say)])
