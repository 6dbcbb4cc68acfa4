"""What the Director lends or grants for as long as the montage lasts."""

from bot.rules.acting import present_character
from bot.rules.caps import EDGES, SHEET_ENTRIES
from bot.rules.draw_steel.terms import guess_terms
from bot.rules.montage.current import find_challenge, unfinished
from bot.rules.montage.events import FavourGiven, FavourLifted
from bot.rules.montage.pacing import DirectorsCommand
from bot.rules.montage.plan import FAVOURS
from bot.rules.montage.public import named_favour
from bot.rules.montage.refusals import SkillIsLentToHeroes, UnknownSkillToLend
from bot.rules.montage.state import Favour, Montage
from bot.rules.play import NothingToChange, Play
from bot.rules.table import Table
from bot.rules.typed.lookup import means_none
from bot.rules.typed.reading import read_list
from bot.rules.typed.vocabulary import HERO_SKILLS, among
from bot.rules.values import Term


def favour_of(montage: Montage, hero: int = 0, challenge: str = "") -> Favour:
    """The one that stands for just these, or an empty one."""
    empty = Favour(hero, challenge)
    return next((one for one in montage.favours if one.key == empty.key), empty)


def with_favour(montage: Montage, favour: Favour) -> Montage:
    favours = [one for one in montage.favours if one.key != favour.key]
    favours += [favour] if favour.edges or favour.banes or favour.skills else []
    FAVOURS.count(len(favours))
    SHEET_ENTRIES.count(len(favour.skills))
    return montage.but(favours=tuple(favours))


class GiveFavour(DirectorsCommand):
    """Standing edges or banes, and lent skills. With no hero and no challenge they are for all."""

    small = True

    hero: str | int | None = None
    challenge: str | None = None
    edges: int | None = None
    banes: int | None = None
    skills: str | None = None
    invented: int = 0
    """So many of the skills, from the first, are confirmed even if nobody knows them."""
    lift: tuple[int, ...] = ()
    """The keys of those that end."""

    def apply(self, play: Play) -> None:
        montage = before = unfinished(play.table)[0]
        for lifted in (one for one in before.favours if one.key in self.lift):
            montage = with_favour(montage, Favour(lifted.hero, lifted.challenge))
            play.tell(FavourLifted(named_favour(play.table, lifted)))
        hero = 0 if self.hero is None else present_character(play.table, self.hero).id
        aimed = self.challenge and not means_none(self.challenge)
        challenge = find_challenge(montage, self.challenge or "").name if aimed else ""
        skills = self._skills(play.table)
        if skills and challenge:
            raise SkillIsLentToHeroes
        old = favour_of(montage, hero, challenge)
        new = old.but(
            edges=old.edges if self.edges is None else EDGES.number(self.edges),
            banes=old.banes if self.banes is None else EDGES.number(self.banes),
            skills=(*old.skills, *(one for one in skills if not among(one, old.skills))),
        )
        if new != old:
            montage = with_favour(montage, new)
            given = new in montage.favours
            named = named_favour(play.table, new if given else old)
            play.tell(FavourGiven(named) if given else FavourLifted(named))
        if montage == before:
            raise NothingToChange
        play.update(montage=montage)

    def _skills(self, table: Table) -> list[Term]:
        known = [
            *HERO_SKILLS.terms,
            *(s for one in table.party if one.hero for s in one.hero.skills),
        ]
        skills: list[Term] = []
        typed = [] if means_none(self.skills) else read_list(self.skills)
        for at, skill in enumerate(map(HERO_SKILLS.read, typed)):
            if not (at < self.invented or among(skill, known)):
                raise UnknownSkillToLend(skill, tuple(guess_terms(skill, known)), tuple(typed), at)
            skills += [] if among(skill, skills) else [among(skill, known) or skill]
        return skills
