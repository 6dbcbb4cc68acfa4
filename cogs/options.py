"""Options that several commands share."""

import re
from typing import Annotated

from discord import Interaction

from bot.interactions.options import Asker, Number, OneOf, Suggested, Text, asker_of
from bot.rules import caps
from bot.rules.acting import owned_by
from bot.rules.caps import MODIFIER, NAME
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.fifth.d20 import DC, TYPED_D20
from bot.rules.fifth.terms import terms_of
from bot.rules.sheets import Character
from bot.rules.typed.names import named
from bot.rules.typed.vocabulary import FIFTH_EDITION, HERO_SKILLS, TOOLS
from bot.rules.values import UserId

_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_BEFORE_A_LATER_MENTION = re.compile(r"(?<=[>0-9]) *(?=<@!?[0-9])")


class Characters(Suggested):
    """Names of characters. A mention stands for that member's character, if they have just one."""

    async def transform(self, interaction: Interaction, value: object, /) -> object:
        typed = str(value)
        asker = await asker_of(interaction, typed) if _MENTION.search(typed) else None
        if asker is None or typed in party_names(asker):
            return typed

        def name(mention: re.Match[str]) -> str:
            own = owned_by(asker.table, UserId(mention[1]))
            return own[0].name if len(own) == 1 else mention[0]

        return _MENTION.sub(name, _BEFORE_A_LATER_MENTION.sub(", ", typed))


def party_names(asker: Asker) -> list[str]:
    return [character.name for character in asker.table.party]


def controlled_names(asker: Asker) -> list[str]:
    own = [character.name for character in owned_by(asker.table, asker.actor.id)]
    return own + party_names(asker) if asker.by_gm else own


def meant_character(asker: Asker, option: str) -> Character | None:
    """The character named in another option, or else the asker's only one."""
    if typed := getattr(asker.filled, option):
        return named(str(typed), asker.table.party, lambda character: character.name)
    own = owned_by(asker.table, asker.actor.id)
    return own[0] if len(own) == 1 else None


def hero_skills(asker: Asker) -> list[str]:
    return asker.terms(HERO_SKILLS.terms)


def fifth_edition_terms(asker: Asker) -> list[str]:
    return asker.terms(FIFTH_EDITION.terms)


AnyCharacter = Annotated[str, Characters(caps.NAME, party_names)]
OwnCharacter = Annotated[str, Characters(caps.NAME, controlled_names)]
Note = Annotated[str, Text(caps.NOTE)]
Title = Annotated[str, Text(caps.TITLE)]
Edges = Annotated[int, Number(caps.EDGES)]
CharacteristicValue = Annotated[int, Number(caps.CHARACTERISTIC)]
CharacteristicName = Annotated[Characteristic, OneOf(Characteristic)]
TestDifficulty = Annotated[Difficulty, OneOf(Difficulty)]


def _terms(asker: Asker) -> list[str]:
    return asker.terms([*FIFTH_EDITION.terms, *terms_of(asker.table.party)])


def _tools(asker: Asker) -> list[str]:
    invented = (term for term in terms_of(asker.table.party) if not FIFTH_EDITION.known(term))
    return asker.terms([*TOOLS.terms, *invented])


CheckSkill = Annotated[str, Suggested(caps.TITLE, _terms)]
Tool = Annotated[str, Suggested(NAME, _tools)]
Dc = Annotated[int, Number(DC)]
Modifier = Annotated[int, Number(MODIFIER)]
TypedD20 = Annotated[int, Number(TYPED_D20)]


Bonus = Annotated[str, Text(caps.DICE_TEXT)]
EffectName = Annotated[SideEffect, OneOf(SideEffect)]
