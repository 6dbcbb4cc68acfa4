"""What follows on a sheet when an ability, a proficiency or the proficiency bonus changes.

A sheet lists whole modifiers, so what is in one is told from its distance to its ability.
"""

from collections.abc import Container, Iterable

from bot.rules.caps import MODIFIER, SHEET_ENTRIES
from bot.rules.fifth.d20 import PASSIVE_ADVANTAGE, PASSIVE_BASE
from bot.rules.fifth.entries import Numbers
from bot.rules.sheets import CharacterSheet
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS, SAVES
from bot.rules.values import Term, Value

_BONUSES = range(2, 7)


class Move(Value):
    term: Term
    before: int
    after: int


class Revision(Value):
    sheet: CharacterSheet
    moves: tuple[Move, ...]
    """Without what was typed."""
    unsure: tuple[Term, ...]
    """Modifiers that were left without a change, because they may hold it already."""


def revise(
    old: CharacterSheet, typed: Numbers, proficient: tuple[Term, ...], erased: Iterable[Term] = ()
) -> Revision:
    """What is `typed` stands as it is. What is `erased` goes back to what the rest gives."""
    erased = set(erased)
    bonus = old.proficiency_bonus if typed.proficiency_bonus is None else typed.proficiency_bonus
    kept = {term: total for term, total in old.modifiers.items() if term not in erased}
    modifiers = {**kept, **typed.totals}
    SHEET_ENTRIES.count(max(len(modifiers), len(proficient)))
    new = old.but(
        modifiers=dict(modifiers),
        proficient=proficient,
        proficiency_bonus=bonus,
        level=typed.level or old.level,
    )
    unsure, half = [], _has_half_proficiency(old)
    for term in kept:
        if term not in typed.totals and term not in ABILITIES.terms:
            step, sure = _step(old, new, term, half)
            modifiers[term] = MODIFIER.clamp(kept[term] + step)
            unsure += [] if sure else [term]
    new = new.but(modifiers=modifiers)
    passives = {**old.passive_bonuses}
    passives |= {
        term: MODIFIER.number(passive_bonus_in(new, term, score))
        for term, score in typed.passives.items()
    }
    SHEET_ENTRIES.count(len(passives))
    new = new.but(passive_bonuses={term: n for term, n in passives.items() if n})
    return Revision(new, moves_between(old, new, typed.totals), tuple(unsure))


def _step(old: CharacterSheet, new: CharacterSheet, term: Term, half: bool) -> tuple[int, bool]:
    """How far a listed modifier moves, and whether that is all there is to it."""
    was, now = old.is_proficient(term), new.is_proficient(term)
    before, after = old.proficiency_bonus, new.proficiency_bonus
    ability = old.ability_of(term) or _evident_ability(old, term)
    if ability is None or ability not in old.modifiers:
        if was and not now:
            return -before, True
        abilities = [ability] if ability else ABILITIES.terms
        same = all(old.modifiers.get(one) == new.modifiers.get(one) for one in abilities)
        base = new.modifiers.get(ability) if ability else None
        plain = base is not None and old.modifiers[term] - base in (now * after, after, 2 * after)
        return 0, plain or (same and was * before == now * after)
    step = new.modifiers.get(ability, 0) - old.modifiers[ability]
    extra = old.modifiers[term] - old.modifiers[ability]
    times = min(1 if term in SAVES.terms else 2, max(0, extra // before)) if before > 0 else 0
    half = half and term not in SAVES.terms and (was or extra >= before // 2)
    if was and now:
        # A typed sheet's +2 may be only the default, under totals that have the real bonus.
        counted = old.level is None and extra in (after, 2 * after)
        return step + (0 if counted else max(times, 1) * (after - before)), True
    if was:
        return (step - times * before + half * (after // 2), True) if times else (step, False)
    if now:
        if not times:
            return step + after - half * (before // 2), True
        # While the bonus is only the default, the total may hold that of any level.
        bonuses = _BONUSES if new.level is None and after == _BONUSES[0] else [after]
        return step, any(extra in (bonus, 2 * bonus) for bonus in bonuses)
    return step + half * (after // 2 - before // 2), True


def _evident_ability(sheet: CharacterSheet, tool: Term) -> Term | None:
    """The only one that gives this tool's modifier, on a sheet that does not name it."""
    rest = sheet.modifiers[tool] - sheet.proficiency_bonus
    fitting = [one for one in ABILITIES.terms if sheet.modifiers.get(one) == rest]
    # Twice the bonus may be expertise with no ability at all.
    evident = len(fitting) == 1 and sheet.is_proficient(tool) and rest != sheet.proficiency_bonus
    return fitting[0] if evident else None


def _has_half_proficiency(sheet: CharacterSheet) -> bool:
    """Jack of All Trades is in every untrained skill, and unlike a charm in no trained one."""
    bonus, trained, untrained = sheet.proficiency_bonus, list[int](), list[int]()
    if bonus < 2:
        return False
    for skill in CHARACTER_SKILLS.terms:
        extra = sheet.modifier(skill) - sheet.modifier(sheet.ability_of(skill) or skill)
        if sheet.is_proficient(skill):
            trained.append(extra % bonus)
        else:
            untrained.append(extra)
    return min(untrained, default=0) - min(trained, default=0) in (bonus // 2, bonus // 2 + bonus)


def passive_bonus_in(sheet: CharacterSheet, term: Term, score: int) -> int:
    """A written passive score has advantage in it already, and the check will add it again."""
    advantage, disadvantage = sheet.edges(term)
    swing = PASSIVE_ADVANTAGE * (advantage - disadvantage)
    return score - PASSIVE_BASE - sheet.modifier(term) - swing


def moves_between(
    old: CharacterSheet, new: CharacterSheet, typed: Container[Term] = ()
) -> tuple[Move, ...]:
    saves = SAVES.terms if new.has_saves else ()
    terms = (*CHARACTER_SKILLS.terms, *saves, *old.modifiers, *old.proficient, *new.proficient)
    moves = (
        Move(term, old.modifier(term), new.modifier(term))
        for term in dict.fromkeys(terms)
        # A tool that is only a proficiency has no modifier of its own.
        if term not in typed and (term in new.modifiers or new.ability_of(term))
    )
    return tuple(move for move in moves if move.before != move.after)
