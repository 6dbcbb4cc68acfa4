"""Who acts when a member gives a command, and with what numbers."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from bot.rules.caps import NAME, PARTY, SHEET_ENTRIES, Cap
from bot.rules.play import Actor, Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find
from bot.rules.typed.names import named, tidy
from bot.rules.typed.vocabulary import among
from bot.rules.values import Choice, News, Question, Refusal, Term, UserId

CHARACTER = Kind("character")

Who = str | int | None
"""A character: by typed name, by the id on a button, or left to be the member's own."""

Hindrance = Callable[[Character], Refusal | None]
"""Why a game would not let this character act now, if it would not."""

UNSEATED = 0
"""The id of a character who has no seat."""
ANYBODY = UserId("")
"""The owner of a name that the GM only listed: any member may act for it."""


class Seated(News):
    name: str
    owner: UserId


class CharacterGone(Refusal):
    pass


class NotYourCharacter(Refusal):
    name: str
    owner: UserId


class WhichCharacter(Question):
    names: tuple[str, ...]
    ids: tuple[int, ...]

    def choices(self) -> list[Choice]:
        return [Choice(name, {"character": name}) for name in self.names]


def which(characters: Sequence[Character]) -> WhichCharacter:
    return WhichCharacter(
        tuple(one.name for one in characters), tuple(one.id for one in characters)
    )


class NotInTheParty(Question):
    name: str

    def choices(self) -> list[Choice]:
        return [Choice(self.name, {"wary": False}, "button-join-as")]


class CharacterAway(Refusal):
    name: str


class NameTaken(Refusal):
    name: str


class ModifierNeeded(Refusal):
    name: str
    term: Term


class MisspeltTerm(Question):
    typed: str
    guesses: tuple[Term, ...]
    option: str = "skill"

    def choices(self) -> list[Choice]:
        return [Choice(guess, {self.option: guess}) for guess in self.guesses]


class TypedDiceOff(Refusal):
    pass


def find_character(table: Table, who: str | int) -> Character:
    return _find(table.party, who)


def _find(cast: Sequence[Character], who: str | int) -> Character:
    if isinstance(who, str):
        return find(CHARACTER, who, cast, attrgetter("name"))
    character = next((one for one in cast if one.id == who), None)
    if character is None:
        raise CharacterGone
    return character


def present_character(table: Table, who: str | int) -> Character:
    character = find_character(table, who)
    if character.away:
        raise CharacterAway(character.name)
    return character


def owned_by(table: Table, member: UserId) -> list[Character]:
    return [character for character in table.party if character.owner == member]


def answers_to(table: Table, actor: Actor, character: Character) -> bool:
    return character.owner in (actor.id, ANYBODY) or actor.id in table.gms


def require_control(table: Table, actor: Actor, character: Character) -> Character:
    if not answers_to(table, actor, character):
        raise NotYourCharacter(character.name, character.owner)
    return character


def controlled(table: Table, actor: Actor, who: Who) -> Character:
    """Whose seat or sheet is meant: the character named, or else the member's only one."""
    if who is not None:
        return require_control(table, actor, find_character(table, who))
    own = owned_by(table, actor.id)
    if len(own) != 1:
        raise which(own or table.party)
    return own[0]


def _unhindered(character: Character) -> None:
    return None


def who_acts(
    table: Table,
    actor: Actor,
    who: Who = None,
    hindrance: Hindrance = _unhindered,
    *,
    cast: Sequence[Character] | None = None,
    wary: bool = False,
) -> Character:
    """The character named, or else the one that this member can mean, in any game.

    That is their only own character who can act. With none of their own, it is the only other one
    that answers to them, unless they are `wary`, as after a tap that may be a stray one. Where it
    could be several, this asks; where it is nobody, it says why. A newcomer gets a stand-in.
    `cast` is those who take part, if not the whole party.
    """
    cast = table.party if cast is None else cast
    if who is not None:
        meant = require_control(table, actor, _find(cast, who))
    else:
        allowed = [one for one in cast if answers_to(table, actor, one)]
        own = [one for one in allowed if one.owner == actor.id]
        able = [one for one in allowed if not (one.away or hindrance(one))]
        able = [one for one in able if one in own] or able
        if len(able) > 1 or (able and able[0] not in own and (own or wary)):
            raise which(able)
        newcomer = Character(UNSEATED, member_name(actor.name), actor.id)
        meant = min(able or own or allowed, key=attrgetter("away"), default=newcomer)
    if refusal := CharacterAway(meant.name) if meant.away else hindrance(meant):
        raise refusal
    return meant


def seated(play: Play, character: Character, *, wary: bool = False) -> Character:
    """A newcomer is seated on the spot, so that nobody has to set up before rolling.

    After a mere tap they are asked first, as they may be an onlooker.
    """
    if wary and character.id == UNSEATED:
        raise NotInTheParty(character.name)
    return seat(play, character.name, character.owner) if character.id == UNSEATED else character


def acting(play: Play, who: Who, hindrance: Hindrance = _unhindered) -> Character:
    return seated(play, who_acts(play.table, play.actor, who, hindrance))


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
    if character.id == UNSEATED:
        return
    character = find_character(play.table, character.id)
    remembered = {**character.remembered, among(term, character.remembered) or term: modifier}
    SHEET_ENTRIES.count(len(remembered))
    save_character(play, character.but(remembered=remembered))


def typed_dice(play: Play, cap: Cap, typed: int) -> int:
    """The result of real dice, where the table allows them."""
    if not play.table.settings.typed_dice:
        raise TypedDiceOff
    return cap.number(typed)
