"""Rolling the open check, and rerolling a Draw Steel test."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import TypeVar

from bot.rules.acting import (
    ANYBODY,
    UNSEATED,
    CharacterAway,
    WhichCharacter,
    answers_to,
    controlled,
    owned_by,
    who_acts,
)
from bot.rules.checks import events
from bot.rules.checks.closing import advance, discard, hero_tests, open_check, save
from bot.rules.checks.group_rule import bases_of, called_basis, grounds_of
from bot.rules.checks.lists import E, find_entrant
from bot.rules.checks.refusals import (
    NoTestToReroll,
    NotForD20,
    NotForHeroTest,
    NotInThisCheck,
    NotRolledYet,
    RolledAlready,
    WhoseIsIt,
)
from bot.rules.checks.state import Check, Contender, Entrant, GroupCheck, HeroTest, Participant
from bot.rules.draw_steel.features import (
    TEAM_LEADER,
    FeatureNotNow,
    lead_team,
    team_leaders,
    with_skills,
)
from bot.rules.draw_steel.rolling import (
    AlreadyRerolled,
    hero_skill,
    known_characteristic,
    make_power_roll,
    reroll,
)
from bot.rules.fifth.d20 import Basis, D20Roll
from bot.rules.fifth.rolling import D20Command, keep_typed, roll_d20, with_sheet
from bot.rules.fifth.terms import read_check
from bot.rules.fifth.training import ExemptionNeeded, spend_exemption
from bot.rules.play import Actor, Command, Play, Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.names import fold, named
from bot.rules.typed.reading import read_number
from bot.rules.typed.vocabulary import same
from bot.rules.values import Board, News, Refusal, Term, UserId

OWN_CLAIM = 2
R = TypeVar("R", Participant, Contender)
Whom = str | int | None
"""By typed name, by the position on a button, or left to be the member's own."""


def cast_of(table: Table, actor: Actor, entrants: Sequence[Entrant]) -> list[Character]:
    """The entrants as characters whose ids are their positions.

    A name with no seat is that of the member who goes by it, and one that has left is the GM's.
    """

    def owner(one: Entrant) -> UserId:
        if one.character == UNSEATED:
            return actor.id if fold(one.name) == fold(actor.name) else ANYBODY
        character = table.character(one.character)
        return character.owner if character else next(iter(table.gms), ANYBODY)

    return [Character(one.position, one.name, owner(one)) for one in entrants]


def _chosen(
    table: Table,
    actor: Actor,
    entrants: Sequence[E],
    whom: Whom,
    hindrance: Callable[[E], Refusal | None],
    *,
    wary: bool = False,
) -> E:
    at, cast = {one.position: one for one in entrants}, cast_of(table, actor, entrants)
    if isinstance(whom, str):
        whom = find_entrant(whom, entrants).position
    if whom is None and not any(answers_to(table, actor, one) for one in cast):
        own = owned_by(table, actor.id)
        if own and all(one.away for one in own):
            raise CharacterAway(own[0].name)
        raise NotInThisCheck(tuple(one.name for one in entrants))
    if whom not in (None, *at):
        raise Stale(Board.CHECK)
    return at[
        who_acts(table, actor, whom, lambda one: hindrance(at[one.id]), cast=cast, wary=wary).id
    ]


def claim_of(table: Table, actor: Actor, whom: Whom, entrants: Sequence[Entrant]) -> int:
    """How surely the member means one of these: most if it is their own or the one named."""
    cast = cast_of(table, actor, entrants)
    if isinstance(whom, str):
        return OWN_CLAIM * bool(named(whom, cast, attrgetter("name")))
    return max((answers_to(table, actor, one) + (one.owner == actor.id) for one in cast), default=0)


def claim_on(table: Table, actor: Actor, whom: Whom, check: Check) -> int:
    return claim_of(table, actor, whom, [one for one in check.entrants if one.roll is None])


def check_for(
    table: Table, actor: Actor, whom: Whom, serial: int | None, term: Term | None = None
) -> Check:
    """A button's own check. For a command, the latest that its caller can act on."""
    check = open_check(table, serial)
    if serial is None:
        checks = [one for one in table.checks.open if same(one.term, term)] or table.checks.open
        check = max(reversed(checks), key=partial(claim_on, table, actor, whom))
    if isinstance(check, GroupCheck) and not claim_on(table, actor, whom, check):
        for one in check.barred:
            if one.lacks and claim_of(table, actor, whom, [one]):
                raise ExemptionNeeded(one.name, one.lacks, one.character, actor.id in table.gms)
    return check


def owed_by(table: Table, character: int, term: Term) -> list[Check]:
    """The open checks of that name that wait for the character, the latest first."""
    return [
        check
        for check in reversed(table.checks.open)
        if same(check.term, term)
        and any(one.character == character and not one.roll for one in check.entrants)
    ]


def _has_rolled(one: Participant | Contender) -> Refusal | None:
    return RolledAlready(one.name) if one.roll else None


def roller_of(
    table: Table, actor: Actor, check: Check, whom: Whom
) -> Participant | Contender | None:
    """Whose roll this is, or whose additions to a group's one roll. None for the whole group's."""
    entrants: Sequence[Participant | Contender] = check.entrants
    if whom is None and isinstance(check, GroupCheck) and check.one_roll:
        cast = cast_of(table, actor, entrants)
        allowed = [one.owner for one in cast if answers_to(table, actor, one)]
        if allowed and actor.id not in allowed:
            return None
    return _chosen(table, actor, entrants, whom, _has_rolled)


def character_of(table: Table, one: Entrant) -> Character:
    return table.character(one.character) or Character(UNSEATED, one.name, ANYBODY)


def knows_modifier(table: Table, check: Check, one: Entrant) -> bool:
    character = character_of(table, one)
    if isinstance(check, GroupCheck):
        return (
            with_sheet(Basis("", check.term, one.modifier), character, check.tool).modifier
            is not None
        )
    return (one.modifier, known_characteristic(character, check.characteristic)) != (None, None)


def may_roll(table: Table, actor: Actor, entrants: Sequence[Entrant]) -> list[str]:
    """The names that answer to this member, their own first."""
    cast = [one for one in cast_of(table, actor, entrants) if answers_to(table, actor, one)]
    return [one.name for one in sorted(cast, key=lambda one: one.owner != actor.id)]


def _with(check: Check, entrant: Entrant) -> Check:
    entrants = (entrant if one.position == entrant.position else one for one in check.entrants)
    return check.but(entrants=tuple(entrants))


class RollCheck(D20Command, kw_only=True):
    board = Board.CHECK

    character: Whom = None
    serial: int | None = None
    skill: str | None = None
    edges: int = 0
    banes: int = 0
    wary: bool = False
    for_all: bool = False
    """What is added to a group's one roll is every participant's."""

    def apply(self, play: Play) -> None:
        term = self.named
        check = check_for(play.table, play.actor, self.character, self.serial, term)
        play.turn_to(check.serial)
        if isinstance(check, HeroTest):
            if self.advantage or self.disadvantage:
                raise NotForHeroTest
            return self._roll_test(play, check)
        if self.edges or self.banes or (term and not same(term, check.term)):
            raise NotForD20
        return self._roll_for_group(play, check) if check.one_roll else self._roll_own(play, check)

    def answered_privately(self, news: Sequence[News]) -> bool:
        blind = any(isinstance(one, events.CheckRolledBlind) for one in news)
        return blind and self.dice is not None

    @property
    def named(self) -> Term | None:
        """`skill` also tells which of several d20 checks is meant."""
        if not self.skill:
            return None
        try:
            return read_check(self.skill, ()).term
        except Refusal:
            return Term(self.skill)

    def _roller(self, play: Play, check: Check, entrants: Sequence[R]) -> R:
        wary = self.wary and not check.alone
        return _chosen(play.table, play.actor, entrants, self.character, _has_rolled, wary=wary)

    def _roll_own(self, play: Play, check: GroupCheck) -> None:
        one = self._roller(play, check, check.entrants)
        character = character_of(play.table, one)
        if one.lacks:
            spend_exemption(play, character, one.lacks)
        roll = self.roll_for(play, character, called_basis(check.term, one), check.tool)
        _tell_roll(play, check, events.Attempt(one.name, check.term, check.tool), roll)
        advance(play, _with(check, one.but(roll=roll)))

    def _roll_for_group(self, play: Play, check: GroupCheck) -> None:
        """What a participant adds is theirs alone. Anybody else says whose it is."""
        try:
            roller = roller_of(play.table, play.actor, check, self.character)
        except WhichCharacter:
            if self.adds:
                raise
            roller = None
        if roller is None and self.but(modifier=None).adds and not self.for_all:
            raise WhoseIsIt(tuple(one.name for one in check.entrants))
        group = [
            self.added_to(basis) if roller in (None, one) else basis
            for one, basis in zip(check.entrants, bases_of(play.table, check), strict=True)
        ]
        for one in check.entrants:
            if one.lacks:
                spend_exemption(play, character_of(play.table, one), one.lacks)
        if roller:
            keep_typed(play, character_of(play.table, roller), check.term, self.modifier)
        grounds = grounds_of(check.mode, group)
        roll = roll_d20(play, grounds.basis(group), self.dice)
        if roller is None and self.modifier is not None:
            grounds = grounds.but(leader="")
        _tell_roll(play, check, events.Attempt("", check.term, check.tool, grounds=grounds), roll)
        # The first participant holds the group's roll, for the GM to read if it was blind.
        save(play, _with(check, check.entrants[0].but(roll=roll)).but(closed=True))

    def _roll_test(self, play: Play, test: HeroTest) -> None:
        one = self._roller(play, test, test.entrants)
        hero = character_of(play.table, one)
        options = self if self.modifier is not None else self.but(modifier=one.modifier)
        skill = hero_skill(with_skills(hero, test.lent), self.skill)
        roll, carried = make_power_roll(
            play, hero, test.characteristic, skill, options, bonus=read_number(self.bonus or "0")
        )
        for earlier in hero_tests(play.table, None):
            if earlier.closed and any(hero.person == one.person for hero in earlier.entrants):
                discard(play, earlier)
        _tell_test(play, test, one.but(roll=roll, carried=carried))


def _tell_roll(play: Play, check: GroupCheck, attempt: events.Attempt, roll: D20Roll) -> None:
    succeeded = None if check.dc is None else roll.meets(check.dc)
    if check.blind:
        play.tell(events.CheckRolledBlind(attempt, check.serial))
        play.confide(events.BlindRollSeen(attempt.name, roll, succeeded))
    else:
        play.tell(events.CheckRolled(attempt, roll, succeeded))


def _tell_test(play: Play, test: HeroTest, hero: Contender) -> None:
    play.tell(events.HeroTestRolled(test.serial, hero, test.difficulty))
    advance(play, _with(test, hero))


def to_reroll(table: Table, actor: Actor, whom: Whom) -> HeroTest | None:
    """The latest test in which the member can mean a roll, their own hero's first."""

    def claim(test: HeroTest) -> int:
        return claim_of(table, actor, whom, [one for one in test.entrants if one.roll])

    test = max(hero_tests(table, None), key=claim, default=None)
    stranger = isinstance(whom, str) and not named(whom, table.party, attrgetter("name"))
    return test if test and (claim(test) or stranger) else None


class RerollHeroTest(Command):
    """Until one of its heroes rolls in another test."""

    board = Board.CHECK

    character: Whom = None
    serial: int | None = None
    wary: bool = False

    def apply(self, play: Play) -> None:
        table, actor = play.table, play.actor
        if self.serial is not None:
            (test,) = hero_tests(table, self.serial)
        elif not (latest := to_reroll(table, actor, self.character)):
            raise NoTestToReroll
        else:
            test = latest
        wary = self.wary and not test.alone
        hero = _chosen(table, actor, test.entrants, self.character, _cannot_reroll, wary=wary)
        assert hero.roll is not None
        play.turn_to(test.serial)
        again = reroll(play, hero.name, hero.roll, hero.first_roll, test.upshot)
        _tell_test(play, test, hero.but(roll=again, first_roll=hero.roll))


def _cannot_reroll(one: Contender) -> Refusal | None:
    if one.roll is None:
        return NotRolledYet(one.name)
    return AlreadyRerolled(one.name) if one.first_roll else None


def leaders_of(table: Table, test: HeroTest) -> list[Character]:
    """Those who may use Team Leader, which is before anybody rolls."""
    heroes = [character_of(table, one) for one in test.entrants]
    return [] if test.results else team_leaders(table, heroes, test.lent)


class LeadTest(Command):
    board = Board.CHECK

    serial: int
    hero: int

    def apply(self, play: Play) -> None:
        test, leader = (
            open_check(play.table, self.serial),
            controlled(play.table, play.actor, self.hero),
        )
        if not (isinstance(test, HeroTest) and leader in leaders_of(play.table, test)):
            raise FeatureNotNow(leader.name, TEAM_LEADER)
        save(play, test.but(lent=lead_team(play, leader, test.lent)))
