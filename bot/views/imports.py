"""What an import read, and what it has to say of the rest."""

from collections.abc import Sequence

from bot.imports.remarks import About, Remark
from bot.rules.sheets import Character
from bot.views.controls import OpenPlay
from bot.views.layout import Button, Message, Style
from bot.views.markup import Markup, join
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
