"""Making a Draw Steel test, rerolling it, and carrying an edge or a bane on to the next."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Protocol

from bot.rules.acting import UNSEATED, MisspeltTerm, ModifierNeeded, remember, typed_dice
from bot.rules.caps import CHARACTERISTIC, EDGES, MODIFIER, TYPED_2D10
from bot.rules.draw_steel.bookkeeping import spend_hero_token
from bot.rules.draw_steel.power_roll import Characteristic, PowerRoll
from bot.rules.draw_steel.upshot import MOST_CARRIES, Carry, Upshot
from bot.rules.play import Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import means_none
from bot.rules.typed.vocabulary import HERO_SKILLS, among
from bot.rules.values import Refusal, Term


class AlreadyRerolled(Refusal):
    hero: str


class CarryAlreadyUsed(Refusal):
    """By a roll that is not this game's to recount."""

    bane: bool


class SkillNotOnSheet(Refusal):
    name: str
    skill: Term
    skills: tuple[Term, ...]


def known_characteristic(hero: Character, characteristic: Characteristic) -> int | None:
    if hero.hero is not None:
        return hero.hero.characteristics.get(characteristic, 0)
    remembered = hero.remembered.get(characteristic.term)
    return None if remembered is None else CHARACTERISTIC.clamp(remembered)


def hero_skill(hero: Character, typed: str | None) -> Term | None:
    """The skill as the hero's sheet has it. With no sheet it is taken on trust."""
    if not typed or not typed.strip() or means_none(typed):
        return None
    skill = HERO_SKILLS.read(typed)
    if hero.hero is not None and (listed := among(skill, hero.hero.skills)):
        return listed
    guesses = () if HERO_SKILLS.known(skill) else HERO_SKILLS.guesses(skill)
    if hero.hero is not None:
        guesses = tuple(guess for guess in guesses if guess in hero.hero.skills)
    if guesses:
        raise MisspeltTerm(skill, guesses)
    if hero.hero is not None:
        raise SkillNotOnSheet(hero.name, skill, hero.hero.skills)
    return skill


class PowerRollOptions(Protocol):
    """What the player adds to a test, by command or by form."""

    @property
    def edges(self) -> int: ...
    @property
    def banes(self) -> int: ...
    @property
    def modifier(self) -> int | None: ...
    @property
    def dice(self) -> int | None: ...


def make_power_roll(
    play: Play,
    hero: Character,
    characteristic: Characteristic,
    skill: Term | None,
    options: PowerRollOptions,
    assists: Sequence[Carry] = (),
    *,
    bonus: int = 0,
) -> tuple[PowerRoll, tuple[Carry, ...]]:
    """The roll, and what it took up from earlier ones. Call it last: a refusal must use no dice."""
    edges, banes = EDGES.number(options.edges), EDGES.number(options.banes)
    MODIFIER.number(bonus)
    modifier = known_characteristic(hero, characteristic)
    if options.modifier is not None:
        modifier = CHARACTERISTIC.number(options.modifier)
        if hero.hero is None:
            remember(play, hero, characteristic.term, modifier)
    if modifier is None:
        raise ModifierNeeded(hero.name, characteristic.term)
    faces = _2d10(play) if options.dice is None else (typed_dice(play, TYPED_2D10, options.dice),)
    if carried := [carry for carry in play.table.carries if carry.is_for(hero)]:
        play.update(carries=tuple(one for one in play.table.carries if one not in carried))
    carried = sorted([*carried, *assists], key=attrgetter("source"))
    edges += sum(carry.edges for carry in carried)
    banes += sum(carry.banes for carry in carried)
    return PowerRoll(faces, characteristic, modifier, skill, edges, banes, bonus), tuple(carried)


def _2d10(play: Play) -> tuple[int, int]:
    return play.dice(10), play.dice(10)


def reroll(
    play: Play,
    hero: str,
    roll: PowerRoll,
    first_roll: PowerRoll | None,
    upshot: Upshot | None = None,
) -> PowerRoll:
    """One token rerolls one test, once, and the new dice stand. `upshot` is what that may undo."""
    if first_roll is not None:
        raise AlreadyRerolled(hero)
    require_waiting(play.table, upshot.carries if upshot else ())
    spend_hero_token(play, upshot.award.hero_tokens if upshot else 0)
    return roll.but(dice=_2d10(play), set_tier=0, raised=False)


def used_up(table: Table, left: Iterable[Carry]) -> list[Carry]:
    """Those that a roll has taken from the table since they were left there."""
    waiting = {carry.key for carry in table.carries}
    return [carry for carry in left if carry.key not in waiting and _has_a_taker(table, carry)]


def _has_a_taker(table: Table, carry: Carry) -> bool:
    return not carry.to or carry.to.id == UNSEATED or table.character(carry.to.id) is not None


def require_waiting(table: Table, left: Iterable[Carry]) -> None:
    if used := used_up(table, left):
        raise CarryAlreadyUsed(bool(used[0].banes))


def leave_carries(play: Play, then: Sequence[Carry], now: Sequence[Carry]) -> None:
    """A test used to leave `then` for later rolls, and leaves `now` instead, if it still can."""
    staying = {carry.key for carry in now}
    require_waiting(play.table, (carry for carry in then if carry.key not in staying))
    replace_carries(play, then, now)


def replace_carries(play: Play, then: Iterable[Carry], now: Iterable[Carry]) -> None:
    """For a game that itself keeps track of which were used."""
    before, after = {carry.key for carry in then}, list(now)
    withdrawn = before - {carry.key for carry in after}
    kept = [carry for carry in play.table.carries if carry.key not in withdrawn]
    known = before | {carry.key for carry in kept}
    if (added := [carry for carry in after if carry.key not in known]) or withdrawn:
        play.update(carries=(*kept, *added)[-MOST_CARRIES:])


def follow(play: Play, before: Table) -> None:
    """Whoever leaves the party takes their banes along, and a copied ledger knows no later test."""
    table, ledger = play.table, play.table.ledger
    if table.party is not before.party and ledger.shares != before.ledger.shares:
        shares = tuple(one for one in ledger.shares if one.source <= table.counter)
        play.update(ledger=ledger.but(shares=shares))
    if table.party is not before.party and table.carries:
        play.update(carries=tuple(one for one in table.carries if _has_a_taker(table, one)))
