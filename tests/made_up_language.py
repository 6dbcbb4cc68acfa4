"""Run by `test_spellings.py`, in a copy of the bot that has its made-up language."""

import asyncio

from discord import Locale
from typer.testing import CliRunner

from bot.cli import app
from bot.imports.characters.columns import Game, party_template
from bot.imports.lists.complications import read_complications
from bot.interactions.caller import language_for
from bot.rules.exploration.hours import read_clock
from bot.rules.montage.typed_challenges import read_challenge
from bot.rules.typed.lookup import means_none
from bot.rules.typed.reading import read_duration
from bot.rules.values import Language
from tests.play.stage import staged


def read():
    assert means_none("Nixo")
    assert read_duration("dos horos") == read_duration("dõs часа") == 120
    assert read_clock("7 vespo") == 19 * 60
    assert read_challenge("Wall (durro, subo)") == read_challenge("Wall (hard, Climb)")
    assert read_complications(b"Pezo,Embrolo\n3,Bats").complications[0].weight == 3

    template = party_template(Game.DRAW_STEEL, Language("pt-BR"))
    assert template.decode("utf-8-sig").startswith("Nomo;Player;Level;Forzo;")
    shown = CliRunner().invoke(app, ["inspect", "-", "--language", "pt-br"], input=template).output
    assert "Forzo +2" in shown, shown

    locales = ("pt-BR", "es-ES", "es-419", "en-GB", "fr")
    assert [language_for(Locale(one)) for one in locales] == ["pt-BR", "es", "es", "en", "en"]


async def play():
    async with staged("sqlite:///made-up.db") as stage:
        gm, tree = stage.gm, stage.env.bot.tree
        roll = await tree.get_command("roll").get_translated_payload(tree, tree.translator)
        assert {roll["name_localizations"][one] for one in ("pt-BR", "es-419")} == {"rolo"}

        await gm("table settings", language="pt-BR")
        stage.dice.next(17)
        assert "17" in (await gm("roll", dice="1zu20")).public
        assert "Nulo zu!" in (await gm("roll", dice="what")).refusal
        assert "Faklo" in (await gm("effect add", name="факел")).public
        assert (await gm.suggestions("party hero", "skills", "Trep"))[0] == "Trepo"
        assert (await gm.suggestions("party hero", "skills", "Лаза"))[0] == "Лазание"


read()
asyncio.run(play())
