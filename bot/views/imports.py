"""What an import read, and what it has to say of the rest."""

from collections.abc import Sequence

from bot.imports.party_columns import Game
from bot.imports.remarks import About, Remark
from bot.imports.template import party_template
from bot.rules.sheets import Character
from bot.views.layout import Button, Control, File, Message
from bot.views.markup import Markup, join
from bot.views.narration import narrate
from bot.views.party import sheet_lines
from bot.views.wording import Say

_GAME_NAMES = {Game.DRAW_STEEL: "Draw Steel", Game.FIFTH: "5e"}


class GetTemplate(Control, tag="template"):
    game: Game


class NameBorrowed(Remark):
    name: str


class PlayerNotFound(Remark):
    player: str
    name: str


def remark_lines(remarks: Sequence[Remark], say: Say) -> list[Markup]:
    lines = [join(" ", ["⚠️", narrate(remark, say)]) for remark in remarks]
    return [say("remarks-heading"), *lines] if lines else []


@narrate.register
def _(about: About, say: Say) -> Markup:
    return say("about-character", name=about.name, remark=narrate(about.remark, say))


def party_report(
    characters: Sequence[Character], remarks: Sequence[Remark], say: Say, *, held: bool
) -> Message:
    """The remarks come first, since a large party's sheets run on into a file."""
    lines = remark_lines(remarks, say)
    if held:
        lines.append(say("import-hand-over"))
    lines += [line for character in characters for line in sheet_lines(character, say)]
    return Message(lines, [template_buttons(say)])


def template_buttons(say: Say) -> list[Button]:
    return [
        Button(say.plain("button-party-template", game=name), GetTemplate(game))
        for game, name in _GAME_NAMES.items()
    ]


def template_message(game: Game, say: Say) -> Message:
    file = File(f"party-{game}.csv", party_template(game, say.language))
    return Message([say("party-template")], [template_buttons(say)], file=file)
