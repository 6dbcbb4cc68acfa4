"""The fifth-edition check: what a sheet and its player add, and the roll."""

from bot.rules.acting import ModifierNeeded, remember, typed_dice
from bot.rules.caps import DICE, MODIFIER
from bot.rules.fifth.d20 import BONUSES, TYPED_D20, Basis, Bonus, D20Roll, RolledBonus
from bot.rules.play import Command, Play
from bot.rules.sheets import Character
from bot.rules.typed.dice import read_dice, roll
from bot.rules.typed.vocabulary import ABILITIES, ABILITY_OF, among
from bot.rules.values import Term


def _known_modifier(character: Character, term: Term, tool: Term | None = None) -> int | None:
    """From the sheet, or else as last typed. A bare ability takes the proficiency of its tool."""
    sheet = character.fifth
    if sheet is None:
        listed = among(term, character.remembered)
        return None if listed is None else character.remembered[listed]
    modifier = sheet.modifier(term)
    if tool and term in ABILITIES.terms and among(tool, sheet.proficient):
        own_ability = ABILITY_OF.get(tool) == term
        modifier = sheet.modifier(tool) if own_ability else modifier + sheet.proficiency_bonus
    return MODIFIER.clamp(modifier)


def with_sheet(basis: Basis, character: Character | None, tool: Term | None = None) -> Basis:
    """With the sheet's modifier unless one was typed, and any standing (dis)advantage."""
    if character is None:
        return basis
    if basis.modifier is None:
        basis = basis.but(modifier=_known_modifier(character, basis.term, tool))
    if sheet := character.fifth:
        terms = (basis.term, ABILITY_OF.get(basis.term, basis.term))
        return basis.but(
            advantage=basis.advantage or any(among(one, sheet.advantage) for one in terms),
            disadvantage=basis.disadvantage or any(among(one, sheet.disadvantage) for one in terms),
        )
    return basis


def keep_typed(play: Play, character: Character | None, term: Term, modifier: int | None) -> None:
    if character and character.fifth is None and modifier is not None:
        remember(play, character, term, modifier)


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
        faces = tuple(play.dice(20) for _ in range(1 + (basis.advantage != basis.disadvantage)))
    else:
        faces = (typed_dice(play, TYPED_D20, typed),)
    return D20Roll(
        faces,
        basis.term,
        basis.modifier,
        basis.advantage,
        basis.disadvantage,
        basis.helpers,
        tuple(RolledBonus(roll(one.dice, play.dice), one.source) for one in basis.bonuses),
        typed is not None,
    )
