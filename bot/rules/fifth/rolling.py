"""The fifth-edition check: a d20 and a modifier against a DC, and who may try it."""

from collections.abc import Iterable, Sequence

from bot.rules.acting import MisspeltTerm, ModifierNeeded, remember, typed_dice
from bot.rules.caps import DICE, MODIFIER, PARTY
from bot.rules.fifth.d20 import BONUSES, TYPED_D20, Bonus, D20Roll, RolledBonus
from bot.rules.play import Play
from bot.rules.sheets import Character
from bot.rules.typed.dice import roll
from bot.rules.typed.vocabulary import ABILITIES, ABILITY_OF, FIFTH_EDITION, TOOLS, among
from bot.rules.values import Refusal, Term


class Untrained(Refusal):
    name: str
    term: Term


def read_term(typed: str, party: Iterable[Character]) -> Term:
    """A skill, ability or tool. An invented one stands, unless it looks like a misspelling."""
    term = FIFTH_EDITION.read(typed)
    if FIFTH_EDITION.known(term):
        return term
    if listed := among(term, terms_of(party)):
        return listed
    if guesses := FIFTH_EDITION.guesses(term):
        raise MisspeltTerm(term, guesses)
    return term


def terms_of(party: Iterable[Character]) -> list[Term]:
    """Every skill, ability and tool that these characters have a number or training for."""
    terms: list[Term] = []
    for character in party:
        sheet = character.fifth
        terms += (*sheet.modifiers, *sheet.proficient) if sheet else character.remembered
    return terms


def known_modifier(character: Character, term: Term, tool: Term | None = None) -> int | None:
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


def settle_modifier(
    play: Play, character: Character, term: Term, typed: int | None, tool: Term | None = None
) -> int:
    """The typed modifier, which is remembered for want of a sheet, or else the known one."""
    if typed is None:
        known = known_modifier(character, term, tool)
        if known is None:
            raise ModifierNeeded(character.name, term)
        return known
    if character.fifth is None:
        remember(play, character, term, MODIFIER.number(typed))
    return MODIFIER.number(typed)


def standing(character: Character, term: Term) -> tuple[bool, bool]:
    """Whether the sheet gives advantage, and disadvantage, on the term or on its ability."""
    sheet = character.fifth
    if sheet is None:
        return False, False
    terms = (term, ABILITY_OF.get(term, term))
    return (
        any(among(one, sheet.advantage) for one in terms),
        any(among(one, sheet.disadvantage) for one in terms),
    )


def lacking(
    character: Character, term: Term, tool: Term | None = None, *, trained: bool = False
) -> Term | None:
    """The proficiency without which the character cannot try. With no sheet they are trusted."""
    sheet = character.fifth
    if sheet is None:
        return None
    needed = (tool, term if trained or term in TOOLS.terms else None)
    return next((one for one in needed if one and not among(one, sheet.proficient)), None)


def require_training(
    character: Character, term: Term, tool: Term | None = None, *, trained: bool = False
) -> None:
    if lacked := lacking(character, term, tool, trained=trained):
        raise Untrained(character.name, lacked)


def roll_d20(
    play: Play,
    term: Term,
    modifier: int,
    *,
    advantage: bool = False,
    disadvantage: bool = False,
    helpers: int = 0,
    bonuses: Sequence[Bonus] = (),
    dice: int | None = None,
) -> D20Roll:
    """Roll the d20 and then the bonuses. Call it last: a refusal must not use up dice."""
    BONUSES.count(len(bonuses))
    PARTY.count(helpers)
    for bonus in bonuses:
        DICE.count(sum(part.count for part in bonus.dice if part.sides))
    if dice is not None:
        faces: tuple[int, ...] = (typed_dice(play, TYPED_D20, dice),)
    else:
        faces = tuple(play.dice(20) for _ in range(1 if advantage == disadvantage else 2))
    rolled = tuple(RolledBonus(roll(bonus.dice, play.dice), bonus.source) for bonus in bonuses)
    typed = dice is not None
    return D20Roll(faces, term, modifier, advantage, disadvantage, helpers, rolled, typed)


def make_d20_roll(
    play: Play,
    character: Character,
    term: Term,
    *,
    tool: Term | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    helpers: int = 0,
    bonuses: Sequence[Bonus] = (),
    modifier: int | None = None,
    dice: int | None = None,
) -> D20Roll:
    """One character's check, with whatever their sheet adds. Call it last, like `roll_d20`."""
    always_advantage, always_disadvantage = standing(character, term)
    return roll_d20(
        play,
        term,
        settle_modifier(play, character, term, modifier, tool),
        advantage=advantage or always_advantage,
        disadvantage=disadvantage or always_disadvantage,
        helpers=helpers,
        bonuses=bonuses,
        dice=dice,
    )
