"""Options that several commands share."""

from typing import Annotated

from bot.interactions.options import Asker, Number, OneOf, Suggested, Text
from bot.rules import caps
from bot.rules.acting import owned_by
from bot.rules.names import named
from bot.rules.power_roll import Characteristic, Difficulty
from bot.rules.sheets import Character
from bot.rules.vocabulary import FIFTH_EDITION, HERO_SKILLS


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


AnyCharacter = Annotated[str, Suggested(caps.NAME, party_names)]
OwnCharacter = Annotated[str, Suggested(caps.NAME, controlled_names)]
CharacterList = Annotated[str, Suggested(caps.TYPED_LIST, party_names, listed=True)]
Note = Annotated[str, Text(caps.NOTE)]
Title = Annotated[str, Text(caps.TITLE)]
Edges = Annotated[int, Number(caps.EDGES)]
CharacteristicValue = Annotated[int, Number(caps.CHARACTERISTIC)]
CharacteristicName = Annotated[Characteristic, OneOf(Characteristic)]
TestDifficulty = Annotated[Difficulty, OneOf(Difficulty)]
