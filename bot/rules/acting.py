"""Who acts when a member gives a command, and with what numbers."""

from collections.abc import Callable
from operator import attrgetter

from bot.rules.caps import CHARACTERISTIC, EDGES, NAME, PARTY, SHEET_ENTRIES, TYPED_2D10, Cap
from bot.rules.draw_steel.power_roll import Characteristic, PowerRoll
from bot.rules.play import Actor, Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find, means_none
from bot.rules.typed.names import named, tidy
from bot.rules.typed.vocabulary import HERO_SKILLS, among
from bot.rules.values import News, Refusal, Term, UserId

CHARACTER = Kind("character")

Who = str | int | None
"""A character: by typed name, by the id on a button, or left to be the member's own."""


class Seated(News):
    name: str
    owner: UserId


class CharacterGone(Refusal):
    pass


class NotYourCharacter(Refusal):
    name: str
    owner: UserId


class WhichCharacter(Refusal):
    names: tuple[str, ...]


class CharacterAway(Refusal):
    name: str


class NameTaken(Refusal):
    name: str


class ModifierNeeded(Refusal):
    name: str
    term: Term


class SkillNotOnSheet(Refusal):
    name: str
    skill: Term
    skills: tuple[Term, ...]


class MisspeltTerm(Refusal):
    typed: str
    guesses: tuple[Term, ...]


class TypedDiceOff(Refusal):
    pass


def find_character(table: Table, who: str | int) -> Character:
    if isinstance(who, str):
        return find(CHARACTER, who, table.party, attrgetter("name"))
    character = table.character(who)
    if character is None:
        raise CharacterGone
    return character


def owned_by(table: Table, member: UserId) -> list[Character]:
    return [character for character in table.party if character.owner == member]


def require_control(table: Table, actor: Actor, character: Character) -> Character:
    """A character answers to its owner and to the GMs."""
    if character.owner != actor.id and actor.id not in table.gms:
        raise NotYourCharacter(character.name, character.owner)
    return character


def controlled(table: Table, actor: Actor, who: Who) -> Character:
    """The character named, or else the member's only one."""
    if who is not None:
        return require_control(table, actor, find_character(table, who))
    own = owned_by(table, actor.id)
    if len(own) != 1:
        raise WhichCharacter(tuple(character.name for character in own or table.party))
    return own[0]


def acting(play: Play, who: Who, ready: Callable[[Character], bool] = lambda _: True) -> Character:
    """The character who acts: the one named, or the member's only one that is `ready`.

    A player with no character is seated on the spot, so that nobody has to set up before rolling.
    """
    table, actor = play.table, play.actor
    own = owned_by(table, actor.id)
    if who is None and not own and not (play.by_gm and table.party):
        return seat(play, member_name(actor.name), actor.id)
    present = [character for character in own if not character.away]
    candidates = [character for character in present if ready(character)] or present[:1]
    if who is None and len(candidates) == 1:
        return candidates[0]
    character = controlled(table, actor, who)
    if character.away:
        raise CharacterAway(character.name)
    return character


def member_name(display_name: str) -> str:
    return tidy(display_name)[: NAME.most] or "?"


def seat(play: Play, name: str, owner: UserId) -> Character:
    name = NAME.text(name)
    if taken := named(name, play.table.party, attrgetter("name")):
        raise NameTaken(taken.name)
    PARTY.count(len(play.table.party) + 1)
    character = Character(play.next_serial(), name, owner)
    play.update(party=(*play.table.party, character))
    play.tell(Seated(name, owner))
    return character


def save_character(play: Play, character: Character) -> None:
    play.update(party=tuple(character if c.id == character.id else c for c in play.table.party))


def remember(play: Play, character: Character, term: Term, modifier: int) -> None:
    """Keep a modifier that was typed for want of a sheet."""
    character = find_character(play.table, character.id)
    remembered = {**character.remembered, among(term, character.remembered) or term: modifier}
    SHEET_ENTRIES.count(len(remembered))
    save_character(play, character.but(remembered=remembered))


def typed_dice(play: Play, cap: Cap, typed: int) -> int:
    """The result of real dice, where the table allows them."""
    if not play.table.settings.typed_dice:
        raise TypedDiceOff
    return cap.number(typed)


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


def make_power_roll(
    play: Play,
    hero: Character,
    characteristic: Characteristic,
    *,
    skill: Term | None,
    edges: int = 0,
    banes: int = 0,
    modifier: int | None = None,
    dice: int | None = None,
) -> PowerRoll:
    """Roll a Draw Steel test. Call it last: a refusal must not use up dice."""
    edges, banes = EDGES.number(edges), EDGES.number(banes)
    if modifier is None:
        modifier = known_characteristic(hero, characteristic)
        if modifier is None:
            raise ModifierNeeded(hero.name, characteristic.term)
    elif hero.hero is None:
        remember(play, hero, characteristic.term, CHARACTERISTIC.number(modifier))
    modifier = CHARACTERISTIC.number(modifier)
    if dice is not None:
        faces: tuple[int, ...] = (typed_dice(play, TYPED_2D10, dice),)
    else:
        faces = (play.dice(10), play.dice(10))
    return PowerRoll(faces, characteristic, modifier, skill, edges, banes)
