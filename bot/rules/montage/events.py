"""What a montage has to tell."""

from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.draw_steel.upshot import Carry
from bot.rules.montage.plan import Challenge, MontageDifficulty
from bot.rules.montage.reckoning import Limits, Standing, is_queued
from bot.rules.montage.state import Action, Feat, Outcome, RolledDeed, Test
from bot.rules.values import News, Secret, Term, Value


class FaceDown(Value):
    """A test whose dice nobody has seen, the Director included."""

    id: int
    round: int
    hero: str
    characteristic: Characteristic
    skill: Term | None
    challenge: str
    description: str
    standing: Standing = Standing.WAITING


class Shown(Value):
    """An action that is there for all to see."""

    action: Action
    standing: Standing

    @property
    def is_queued(self) -> bool:
        return is_queued(self.action, self.standing)

    @property
    def roller(self) -> str | None:
        action = self.action
        return action.hero.name if isinstance(action, RolledDeed | Feat) else None

    def counted(self) -> "Shown":
        return self.but(standing=Standing.COUNTED)


class NamedFavour(Value):
    hero: str
    challenge: str
    edges: int
    banes: int
    skills: tuple[Term, ...]


class MontageStarted(News):
    title: str
    scene: str
    picture: str = ""


class MontageBegun(News):
    heroes: int
    hero_tokens: int = 0
    """Those that were dealt as it began."""


class Acted(News):
    deed: Shown
    amended: bool = False
    """The action is older, and the Director has ruled on it or changed it."""

    def outdated_by(self, later: News) -> bool:
        return isinstance(later, Acted | Rerolled)

    def lapsed(self) -> News:
        hero = self.deed.action.hero
        if hero and self.deed.standing is Standing.WAITING:
            return NeverRuled(hero.name)
        return self.but(deed=self.deed.counted()) if self.deed.is_queued else self

    def rolled_by(self) -> str | None:
        return self.deed.roller


class RolledFaceDown(News):
    roll: FaceDown
    amended: bool = False

    def outdated_by(self, later: News) -> bool:
        return isinstance(later, Acted | RolledFaceDown)

    def lapsed(self) -> News:
        return NeverRuled(self.roll.hero)


class NeverRuled(News):
    hero: str


class Rerolled(News):
    deed: Shown

    def outdated_by(self, later: News) -> bool:
        return isinstance(later, Acted)

    def lapsed(self) -> News:
        return Rerolled(self.deed.counted()) if self.deed.is_queued else self

    def rolled_by(self) -> str | None:
        return self.deed.roller


class Recounted(News):
    """A change to one action decided whether another counts."""

    hero: str
    round: int
    standing: Standing


class RollRecounted(News):
    """A change to one action changed the edges or banes that this roll had from it."""

    hero: str
    round: int
    deed: Shown | None
    """None while it lies face down."""

    def rolled_by(self) -> str | None:
        return self.deed.roller if self.deed else None


class ActionReturned(News):
    loud = True

    hero: str


class StaysVoid(News):
    hero: str
    round: int


class CarryStands(News):
    """Its source is gone, but a roll outside the montage has used it."""

    bane: bool


class CarryWaits(News):
    """It came too late for the roll that was next."""

    bane: bool


class CarriesRemain(News):
    """They outlast the montage."""

    carries: tuple[Carry, ...]


class FeatureReturned(News):
    hero: str
    feature: Term


class FeatureUsed(News):
    hero: str
    feature: Term


class FavourGiven(News):
    favour: NamedFavour


class FavourLifted(News):
    favour: NamedFavour


class RoundOpened(News):
    round: int


class PassedFor(News):
    names: tuple[str, ...]


class LastRoundDone(News):
    pass


class RoundsChanged(News):
    rounds: int


class SkillReuseChanged(News):
    allowed: bool


class LimitsShown(News):
    successes: int
    failures: int


class LimitsHidden(News):
    pass


class TermsCalled(News):
    hero: str
    edges: int
    banes: int


class ExtraActionGiven(News):
    hero: str


class ChallengeShown(News):
    name: str
    uses: int
    description: str


class ChallengeWithdrawn(News):
    name: str


class ChallengeOpened(News):
    """By itself, since what it waited for is overcome."""

    name: str
    uses: int
    description: str


class ChallengeClosed(News):
    name: str


class SectionBegun(News):
    name: str


class MontagePaused(News):
    malice: int


class MontageResumed(News):
    pass


class MontageCancelled(News):
    pass


class MontageEnded(News):
    loud = True

    outcome: Outcome
    victories: int


class MontageReopened(News):
    pass


class OutcomeTold(News):
    text: str


class LimitsSet(Secret):
    limits: Limits
    difficulty: MontageDifficulty


class TotalSuccessOutOfReach(Secret):
    tests: int
    successes: int


class DifficultyCalled(Secret):
    hero: str
    difficulty: Difficulty


class TestDifficultySet(Secret):
    difficulty: Difficulty | None


class ChallengeSaved(Secret):
    challenge: Challenge


class TwistRevealed(Secret):
    challenge: Challenge


class ChallengeDropped(Secret):
    name: str


class NotesRecalled(Secret):
    """On a challenge or a phase."""

    subject: str
    notes: str


class TwistsDue(Secret):
    names: tuple[str, ...]


class TwistsSkipped(Secret):
    names: tuple[str, ...]


class NotesSaved(Secret):
    pass


class SectionSaved(Secret):
    name: str


class SectionDropped(Secret):
    name: str


class PlanSaved(Secret):
    title: str


class PlanDeleted(Secret):
    title: str


def as_seen(action: Action, standing: Standing) -> Shown | FaceDown:
    if isinstance(action, Test) and action.difficulty is None:
        roll = action.roll
        return FaceDown(
            action.id,
            action.round,
            action.hero.name,
            roll.characteristic,
            roll.skill,
            action.challenge,
            action.description,
            standing,
        )
    return Shown(_without_what_is_to_come(action) if isinstance(action, Test) else action, standing)


def _without_what_is_to_come(test: Test) -> Test:
    """A challenge's own consequence is secret until somebody incurs it."""
    if (aim := test.lapsed.aim) and aim.consequence:
        test = test.but(lapsed=test.lapsed.but(aim=aim.but(consequence="")))
    if test.consequence and not ((upshot := test.upshot) and upshot.own):
        test = test.but(consequence="")
    return test


def news_of(action: Action, standing: Standing) -> Acted | RolledFaceDown:
    seen = as_seen(action, standing)
    return RolledFaceDown(seen) if isinstance(seen, FaceDown) else Acted(seen)
