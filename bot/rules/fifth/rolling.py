"""The fifth-edition check: what a sheet and its player add, and the roll."""

from typing import Any

from bot.rules.acting import ModifierNeeded, remember, typed_dice
from bot.rules.caps import DICE, MODIFIER
from bot.rules.fifth.d20 import (
    BONUSES,
    PASSIVE_ADVANTAGE,
    PASSIVE_BASE,
    TYPED_D20,
    Basis,
    Bonus,
    D20Roll,
    RolledBonus,
)
from bot.rules.fifth.terms import Asked
from bot.rules.play import Command, Play
from bot.rules.sheets import Character, CharacterSheet
from bot.rules.typed.dice import read_dice, roll
from bot.rules.typed.vocabulary import ABILITIES, SAVES, among, parts_of
from bot.rules.values import Term


def _from_sheet(sheet: CharacterSheet | None, term: Term, tool: Term | None) -> int | None:
    """A bare ability takes the proficiency of its tool. What has no ability has to be listed."""
    if sheet is None:
        return None
    ability, skill = parts_of(term)
    if skill != term and term not in sheet.modifiers:
        usual = sheet.ability_of(skill) or ability
        return MODIFIER.clamp(
            sheet.modifier(skill) - sheet.modifier(usual) + sheet.modifier(ability)
        )
    if tool and term in ABILITIES.terms and sheet.is_proficient(tool):
        if sheet.ability_of(tool) == term:
            return MODIFIER.clamp(sheet.modifier(tool))
        return MODIFIER.clamp(sheet.modifier(term) + sheet.proficiency_bonus)
    derivable = term in ABILITIES.terms or sheet.ability_of(term) or among(term, sheet.modifiers)
    return MODIFIER.clamp(sheet.modifier(term)) if derivable else None


def _gap(sheet: CharacterSheet, term: Term) -> Term | None:
    ability = sheet.ability_of(term) or parts_of(term)[0]
    if not (among(term, sheet.modifiers) or ability in sheet.modifiers):
        return ability
    return term if term in SAVES.terms and not sheet.has_saves else None


def with_sheet(basis: Basis, character: Character | None, tool: Term | None = None) -> Basis:
    """With the known modifier unless one was typed, and whatever else the sheet brings."""
    if character is None:
        return basis
    sheet, term = character.fifth, basis.term
    if basis.modifier is None:
        if sheet and (modifier := _from_sheet(sheet, term, tool)) is not None:
            basis = basis.but(modifier=modifier, gap=_gap(sheet, term))
        elif listed := among(term, character.remembered):
            basis = basis.but(modifier=character.remembered[listed])
    if sheet is None:
        return basis
    ability, skill = parts_of(term)
    advantage, disadvantage = sheet.edges(term)
    trained = sheet.is_proficient(tool if tool and term == ability else skill)
    return basis.but(
        advantage=basis.advantage or advantage,
        disadvantage=basis.disadvantage or disadvantage,
        reliable="Reliable Talent" in sheet.features and trained and term not in SAVES.terms,
        lucky="Halfling Lucky" in sheet.features,
    )


def keep_typed(play: Play, character: Character | None, term: Term, modifier: int | None) -> None:
    if character and modifier is not None and _from_sheet(character.fifth, term, None) is None:
        remember(play, character, term, modifier)


def as_asked(name: str, asked: Asked) -> Basis:
    bonuses = (Bonus(read_dice(asked.bonus)),) if asked.bonus else ()
    return Basis(name, asked.term, None, asked.advantage, asked.disadvantage, bonuses)


def passive_score(basis: Basis, character: Character | None) -> int | None:
    """Of a basis that has its sheet. Dice add nothing to what is never rolled."""
    if basis.modifier is None:
        return None
    bonuses = character.fifth.passive_bonuses if character and character.fifth else {}
    listed = among(basis.term, bonuses)
    flat = sum(
        one.sign * one.count for bonus in basis.bonuses for one in bonus.dice if not one.sides
    )
    edge = PASSIVE_ADVANTAGE * (basis.advantage - basis.disadvantage)
    return PASSIVE_BASE + basis.modifier + edge + flat + (bonuses[listed] if listed else 0)


class D20Command(Command, kw_only=True):
    """What the roller adds to a check, by command or by form."""

    advantage: bool = False
    disadvantage: bool = False
    bonus: str | None = None
    modifier: int | None = None
    dice: int | None = None

    @property
    def adds(self) -> bool:
        return bool(self.advantage or self.disadvantage or self.bonus) or self.modifier is not None

    def additions(self) -> dict[str, Any]:
        """To pass on to another such command."""
        return {name: getattr(self, name) for name in D20Command.__struct_fields__}

    def added_to(self, basis: Basis) -> Basis:
        bonuses = [Bonus(read_dice(self.bonus))] if self.bonus else []
        BONUSES.count(len(basis.bonuses) + len(bonuses))
        return basis.but(
            modifier=basis.modifier if self.modifier is None else MODIFIER.number(self.modifier),
            advantage=basis.advantage or self.advantage,
            disadvantage=basis.disadvantage or self.disadvantage,
            bonuses=(*basis.bonuses, *bonuses),
        )

    def roll_for(
        self, play: Play, character: Character | None, basis: Basis, tool: Term | None
    ) -> D20Roll:
        """One character's check: the terms that were set, their sheet and what they add."""
        basis = with_sheet(self.added_to(basis), character, tool)
        keep_typed(play, character, basis.term, self.modifier)
        return roll_d20(play, basis, self.dice)


def roll_d20(play: Play, basis: Basis, typed: int | None = None) -> D20Roll:
    """Roll the d20 and then the bonuses. Call it last: a refusal must use no dice."""
    if basis.modifier is None:
        raise ModifierNeeded(basis.name, basis.term)
    for bonus in basis.bonuses:
        DICE.count(sum(part.count for part in bonus.dice if part.sides))
    if typed is None:
        faces = [play.dice(20) for _ in range(1 + (basis.advantage != basis.disadvantage))]
    else:
        faces = [typed_dice(play, TYPED_D20, typed)]
    if rerolled_one := basis.lucky and typed is None and 1 in faces:
        faces[faces.index(1)] = play.dice(20)
    return D20Roll(
        tuple(faces),
        basis.term,
        basis.modifier,
        basis.advantage,
        basis.disadvantage,
        basis.helpers,
        tuple(RolledBonus(roll(one.dice, play.dice), one.source) for one in basis.bonuses),
        typed is not None,
        basis.reliable,
        rerolled_one,
        basis.gap,
    )
