"""The buttons that hand out a party spreadsheet to fill in."""

from bot.imports.characters.columns import Game, party_template
from bot.views.layout import Button, Control, File, Message
from bot.views.wording import Say

_GAME_NAMES = {Game.DRAW_STEEL: "Draw Steel", Game.FIFTH: "5e"}


class GetTemplate(Control, tag="template"):
    game: Game


def template_buttons(say: Say) -> list[Button]:
    return [
        Button(say.plain("button-party-template", game=name), GetTemplate(game))
        for game, name in _GAME_NAMES.items()
    ]


def template_message(game: Game, say: Say) -> Message:
    file = File(f"party-{game}.csv", party_template(game, say.language))
    return Message([say("party-template")], [template_buttons(say)], file=file)
