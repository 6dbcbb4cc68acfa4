"""Making a test of one's own, and rerolling it."""

from bot.rules.acting import UNSEATED, NotYourCharacter, seated
from bot.rules.draw_steel.own_test import MOST_OWN_TESTS, OwnTest
from bot.rules.draw_steel.power_roll import Characteristic, PowerRoll
from bot.rules.draw_steel.rolling import PowerRollOptions, hero_skill, make_power_roll, reroll
from bot.rules.draw_steel.upshot import Carry, Hero
from bot.rules.play import Command, Play
from bot.rules.sheets import Character, HeroSheet
from bot.rules.typed.roll_line import PowerLine
from bot.rules.values import News, Refusal, Term, Value


class OwnTestRolled(News):
    test: OwnTest
    carried: tuple[Carry, ...] = ()

    def rolled_by(self) -> str:
        return self.test.hero.name


class OwnTestRerolled(News):
    test: OwnTest
    first_roll: PowerRoll
    hero_tokens: int

    def rolled_by(self) -> str:
        return self.test.hero.name


class OwnTestStands(Refusal):
    pass


class _Options(Value):
    edges: int
    banes: int
    modifier: int | None = None
    dice: int | None = None


def roll_own_test(
    play: Play,
    hero: Character,
    characteristic: Characteristic,
    skill: Term | None,
    options: PowerRollOptions,
    bonus: int,
) -> None:
    hero = seated(play, hero)
    skill = hero_skill(hero, skill)
    roll, carried = make_power_roll(play, hero, characteristic, skill, options, bonus=bonus)
    _keep(play, hero, roll, carried, bare=False)


def roll_bare_test(play: Play, hero: Character, line: PowerLine) -> None:
    """Somebody with no seat may be rolling for a monster, so nothing is carried to them."""
    carries = play.table.carries
    if hero.id == UNSEATED:
        play.update(carries=())
    blank, options = hero.but(hero=HeroSheet()), _Options(line.edges, line.banes)
    roll, carried = make_power_roll(
        play, blank, Characteristic.MIGHT, None, options, bonus=line.bonus
    )
    if hero.id == UNSEATED:
        play.update(carries=carries)
    _keep(play, hero, roll, carried, bare=True)


def _keep(
    play: Play, hero: Character, roll: PowerRoll, carried: tuple[Carry, ...], *, bare: bool
) -> None:
    test = OwnTest(play.next_serial(), Hero(hero.id, hero.name), hero.owner, roll, bare)
    others = (
        one for one in play.table.own_tests if (one.hero.id, one.owner) != (hero.id, hero.owner)
    )
    play.update(own_tests=(*others, test)[-MOST_OWN_TESTS:])
    play.tell(OwnTestRolled(test, carried))


class RerollOwnTest(Command):
    serial: int

    def apply(self, play: Play) -> None:
        tests = play.table.own_tests
        test = next((one for one in tests if one.serial == self.serial), None)
        if test is None:
            raise OwnTestStands
        owner = (play.table.character(test.hero.id) or test).owner
        if not (play.by_gm or play.actor.id == owner):
            raise NotYourCharacter(test.hero.name, owner)
        again = test.but(roll=reroll(play, test.hero.name, test.roll, None))
        play.update(own_tests=tuple(one for one in tests if one is not test))
        play.tell(OwnTestRerolled(again, test.roll, play.table.ledger.hero_tokens))
