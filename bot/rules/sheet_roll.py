"""A roll by name: whose sheet it comes from, and in which game."""

from collections.abc import Sequence

from bot.rules.acting import UNSEATED, ModifierNeeded, WhichCharacter, Who, owned_by, who_acts
from bot.rules.checks.refusals import ModifierOrBonus
from bot.rules.checks.rolling import RollCheck, owed_by
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import HeroTest
from bot.rules.draw_steel.own_rolling import roll_own_test
from bot.rules.draw_steel.power_roll import SKILL_BONUS
from bot.rules.draw_steel.rolling import known_characteristic
from bot.rules.draw_steel.terms import UnknownTest, read_test
from bot.rules.fifth.terms import UnknownCheck, read_check, terms_of
from bot.rules.latest_check import called_or_solo
from bot.rules.play import Command, Play
from bot.rules.sheets import Character
from bot.rules.typed.dice import NotDice
from bot.rules.typed.reading import read_number
from bot.rules.typed.vocabulary import ABILITIES, ABILITY_OF, CHARACTERISTICS
from bot.rules.values import Choice, Question, Refusal, Term

DRAW_STEEL, FIFTH = "Draw Steel", "5e"


class WhoRolls(Question):
    names: tuple[str, ...]
    ids: tuple[int, ...]

    def choices(self) -> list[Choice]:
        pairs = zip(self.names, self.ids, strict=True)
        return [Choice(name, {"character": who}) for name, who in pairs]


class WhichRules(Question):
    name: str
    typed: str

    def choices(self) -> list[Choice]:
        return [Choice(game, {"game": game}) for game in (DRAW_STEEL, FIFTH)]


class NotOnASheet(Refusal):
    name: str
    typed: str


def roller(play: Play, who: Who, cast: Sequence[Character]) -> Character:
    """`/roll` has no option for the character, so where it could be several they are buttons."""
    try:
        return who_acts(play.table, play.actor, who, cast=cast, wary=True)
    except WhichCharacter as asked:
        raise WhoRolls(asked.names, asked.ids) from None


def games_of(character: Character) -> list[str]:
    """Those in which they have numbers: on a sheet, or remembered."""
    remembered = {one in CHARACTERISTICS.terms for one in character.remembered}
    has = {
        DRAW_STEEL: character.hero or True in remembered,
        FIFTH: character.fifth or False in remembered,
    }
    return [game for game, numbers in has.items() if numbers]


def _understood(typed: str, character: Character, game: str) -> bool:
    """A name that leaves something open, such as its characteristic, is still understood."""
    try:
        if game == FIFTH:
            read_check(typed, [character])
        else:
            read_test(typed, character)
    except Refusal as refusal:
        return isinstance(refusal, Question) and type(refusal) not in (UnknownCheck, UnknownTest)
    return True


def _fitting(typed: str, character: Character) -> list[str]:
    return [game for game in games_of(character) if _understood(typed, character, game)]


def roll_from_sheet(play: Play, check: RollSolo, game: str | None) -> None:
    """Words of both games go by the sheet, and a name that one sheet knows picks that sheet."""
    typed, who, cast = check.skill, check.character, play.table.party
    if who is None:
        cast = tuple(owned_by(play.table, play.actor.id)) or cast
        fitting = tuple(one for one in cast if not one.away and _fitting(typed, one))
        cast = fitting or tuple(filter(games_of, cast)) or cast
    character = roller(play, who, cast)
    try:
        if (game or _game(typed, character)) == DRAW_STEEL:
            _roll_test(play, character, check)
        else:
            command: Command = check.but(character=None)
            if character.id != UNSEATED:
                command = called_or_solo(play.table, character, check.but(character=character.id))
            play.board = command.board
            command.apply(play)
    except ModifierNeeded:
        raise NotOnASheet(character.name, typed) from None


def _roll_test(play: Play, hero: Character, check: RollSolo) -> None:
    """`Might +2` from a hero whose Might is +2 is asked about, as it is in a check.

    Where it is not known yet, that number is the characteristic. A called test of it is answered.
    """
    characteristic, asked = read_test(check.skill, hero)
    known = known_characteristic(hero, characteristic)
    if check.bonus:
        asked = asked.but(bonus=read_number(check.bonus))
    elif asked.bonus and known is not None:
        own = {known: characteristic.term, known + SKILL_BONUS: asked.skill}
        if term := own.get(asked.bonus):
            raise ModifierOrBonus(term, f"{asked.bonus:+}", asked.but(bonus=None).written)
    bonus, modifier = asked.bonus or 0, check.modifier
    if known is None and modifier is None and not check.bonus:
        bonus, modifier = 0, asked.bonus
    roll = RollCheck(
        skill=asked.skill, edges=asked.edges, banes=asked.banes, modifier=modifier, dice=check.dice
    )
    owed = owed_by(play.table, hero.id, characteristic.term) if hero.id != UNSEATED else []
    if test := next((one for one in owed if isinstance(one, HeroTest)), None):
        play.board = roll.board
        roll.but(character=hero.name, serial=test.serial, bonus=str(bonus)).apply(play)
    else:
        roll_own_test(play, hero, characteristic, asked.skill, roll, bonus)


def _game(typed: str, character: Character) -> str:
    games = games_of(character)
    fitting = [one for one in games or (DRAW_STEEL, FIFTH) if _understood(typed, character, one)]
    if not (games or fitting):
        raise NotDice(typed)
    if len(fitting or games) > 1:
        raise WhichRules(character.name, typed)
    return (fitting or games)[0]


def rollable(character: Character) -> list[tuple[Term, ...]]:
    """What to suggest: each check, each characteristic, and each of those with each skill."""
    sheet, hero = character.fifth, character.hero
    checks = [*(sheet.proficient if sheet else ()), *terms_of([character])]
    checks += (*ABILITY_OF, *ABILITIES.terms) if sheet else ()
    found = [(one,) for one in (*(CHARACTERISTICS.terms if hero else ()), *checks)]
    skills = hero.skills if hero else ()
    return found + [(one, skill) for skill in skills for one in CHARACTERISTICS.terms]
