"""The Director's changes to challenges, phases and notes, in a plan or in the montage in play."""

from operator import attrgetter

from bot.rules.caps import NOTE, PASSAGE, TITLE, Blank
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.current import CHALLENGE, unfinished
from bot.rules.montage.events import (
    ChallengeDropped,
    ChallengeSaved,
    ChallengeShown,
    ChallengeWithdrawn,
    NotesSaved,
    SectionDropped,
    SectionSaved,
    TwistRevealed,
    TwistsSkipped,
)
from bot.rules.montage.opening import (
    current_section,
    is_on_the_board,
    is_unlocked,
    put_on_the_board,
    visible_challenges,
)
from bot.rules.montage.pacing import DirectorsCommand
from bot.rules.montage.plan import (
    BRIEFING,
    CHALLENGES,
    ROUNDS,
    SECTIONS,
    USES,
    Challenge,
    NoPreset,
    Plan,
    Section,
    preset,
)
from bot.rules.montage.planning import keep_plan, read_picture, without_loose_ends
from bot.rules.montage.refusals import SectionInUse, SectionUnderWay, ShowToRename, WaitsForItself
from bot.rules.montage.state import Action, Attempt, Favours, Gate, Montage, Test
from bot.rules.montage.turns import due_now
from bot.rules.montage.typed_challenges import read_challenge, read_description
from bot.rules.play import NameInUse, NothingToChange, Play, Renamed, Stale
from bot.rules.typed.lookup import find
from bot.rules.typed.names import fold, name_key
from bot.rules.values import Board


class Edit(DirectorsCommand, kw_only=True):
    carries_secret = True

    base: Plan | None = None
    """The plan to change. With none, it is the montage in play."""

    def apply(self, play: Play) -> None:
        if self.base is None:
            self.in_play(play, unfinished(play.table)[0])
        else:
            keep_plan(play, self.changed(self.base), self.base.title)

    def changed(self, plan: Plan) -> Plan:
        raise NotImplementedError

    def in_play(self, play: Play, montage: Montage) -> None:
        raise NotImplementedError


class EditNotes(Edit, kw_only=True):
    notes: str | None = None
    twist_notes: str | None = None
    picture: str | None = None

    def changed(self, plan: Plan) -> Plan:
        texts = {"notes": self.notes, "twist_notes": self.twist_notes}
        given = {k: BRIEFING.text(v, multiline=True) for k, v in texts.items() if v is not None}
        picture = plan.picture if self.picture is None else read_picture(self.picture)
        return plan.but(**given, picture=picture)

    def in_play(self, play: Play, montage: Montage) -> None:
        play.update(montage=montage.but(plan=self.changed(montage.plan)))
        play.confide(NotesSaved())


class EditSection(Edit, kw_only=True):
    was: str = ""
    """Empty for a new phase, which comes last."""
    name: str | None = None
    notes: str | None = None
    challenges: tuple[str, ...] | None = None
    """All that it has. One that is taken out lasts through every phase."""
    remove: bool = False

    @property
    def new_name(self) -> str:
        return self.was if self.name is None else TITLE.text(self.name)

    def changed(self, plan: Plan) -> Plan:
        old, name = plan.section(self.was), self.new_name
        if not name:
            raise Blank(TITLE)
        if plan.section(name) not in (None, old):
            raise NameInUse(name)
        own = [one.name for one in plan.challenges if old and one.section == old.name]
        now = own if self.challenges is None else self.challenges
        if self.remove and now:
            raise SectionInUse(name, tuple(now))
        challenges = tuple(
            one.but(section=name if one.name in now else "") if one.name in (*own, *now) else one
            for one in plan.challenges
        )
        new = (old or Section(name)).but(name=name)
        if self.notes is not None:
            new = new.but(notes=PASSAGE.text(self.notes, multiline=True))
        listed = (new if one is old else one for one in (*plan.sections, *[new] * (old is None)))
        sections = tuple(one for one in listed if not (self.remove and one is new))
        SECTIONS.count(len(sections))
        return plan.but(sections=sections, challenges=challenges)

    def in_play(self, play: Play, montage: Montage) -> None:
        current, name = current_section(montage), self.new_name
        new = montage.but(plan=self.changed(montage.plan))
        if current and current.name == self.was:
            if self.remove and montage.plan.sections[1:]:
                raise SectionUnderWay(current.name)
            new = new.but(section=name if montage.section and not self.remove else "")
            if name != current.name and not self.remove:
                play.tell(Renamed(current.name, name))
        play.update(montage=new)
        play.confide(SectionDropped(name) if self.remove else SectionSaved(name))
        were, are = ({one.name: one for one in visible_challenges(at)} for at in (montage, new))
        play.news += (ChallengeWithdrawn(one) for one in were if one not in are)
        play.news += (_shown(one) for one in are.values() if one.name not in were)


def _shown(challenge: Challenge) -> ChallengeShown:
    return ChallengeShown(challenge.name, challenge.uses, challenge.description)


class EditChallenge(Edit, kw_only=True):
    name: str
    difficulty: Difficulty | NoPreset | None = None
    uses: int | None = None
    hidden: bool | None = None
    """In play, False puts it on the board whatever it was waiting for."""
    remove: bool = False
    was: str | None = None
    """Its present name, if `name` may be a new one."""
    description: str | None = None
    notes: str | None = None
    consequence: str | None = None
    after: str | None = None
    section: str | None = None
    due: int | None = None
    """Giving a round makes it a hidden twist."""

    def marked(self, plan: Plan) -> Challenge:
        """Its name, read as in a list: left in the name, `(hard)` would give the secret away."""
        name = TITLE.text(self.name)
        return Challenge(name) if plan.challenge(name) else read_challenge(name)

    def edited(self, challenge: Challenge, marked: Challenge) -> Challenge:
        """Marks on the name win over the options."""
        uses = challenge.uses if self.uses is None else USES.number(self.uses)
        description = challenge.description
        if self.description is not None:
            description = read_description(self.description)
        rules = {
            "notes": self.notes and PASSAGE.text(self.notes, multiline=True),
            "consequence": self.consequence and NOTE.text(self.consequence),
            "after": self.after,
            "section": self.section,
            "due": self.due and ROUNDS.number(self.due),
        }
        return challenge.but(
            description=marked.description or description,
            difficulty=marked.difficulty or preset(self.difficulty, challenge.difficulty),
            uses=uses if marked.uses == 1 else marked.uses,
            suggested=marked.suggested or challenge.suggested,
            hidden=(challenge.hidden or bool(self.due)) if self.hidden is None else self.hidden,
            **{name: value for name, value in rules.items() if value is not None},
        )

    def _old_and_new(self, plan: Plan) -> tuple[Challenge | None, Challenge]:
        marked = self.marked(plan)
        old = plan.challenge(marked.name)
        if self.was is not None or self.remove:
            meant = find(CHALLENGE, self.was or marked.name, plan.challenges, attrgetter("name"))
            if old not in (None, meant) and not self.remove:
                raise NameInUse(marked.name)
            old = meant
        name = old.name if old and self.was is None else marked.name
        return old, self.edited((old or Challenge(name)).but(name=name), marked)

    def changed(self, plan: Plan) -> Plan:
        old, new = self._old_and_new(plan)
        return _without(plan, old) if self.remove and old else _with(plan, old, new)

    def in_play(self, play: Play, montage: Montage) -> None:
        old, new = self._old_and_new(montage.plan)
        if self.remove and old:
            return _withdraw(play, montage, old)
        was_seen = old is not None and is_on_the_board(montage, old)
        if self.hidden is False:
            new = put_on_the_board(montage, new)
        is_seen = is_on_the_board(montage, new)
        # It joins the board at the end: its place must not tell that it lay hidden.
        plan = _with(montage.plan, old, new, last=is_seen and not was_seen)
        montage = montage.but(plan=plan)
        if old and old.name != new.name:
            montage = _renamed(play, montage, old.name, new.name, was_seen, is_seen)
        play.update(montage=_with_its_consequence(montage, new))
        revealed = old is not None and is_seen and not was_seen
        play.confide(TwistRevealed(new) if revealed else ChallengeSaved(new))
        if old and was_seen and not is_seen:
            play.tell(ChallengeWithdrawn(old.name))
        elif is_seen and not (old and was_seen and old.uses == new.uses):
            play.tell(_shown(new))
        return None


class RevealChallenge(DirectorsCommand):
    carries_secret = True

    key: int

    def apply(self, play: Play) -> None:
        montage, _ = unfinished(play.table)
        unseen = (one for one in montage.plan.challenges if not is_on_the_board(montage, one))
        name = next((one.name for one in unseen if name_key(one.name) == self.key), None)
        if name is None:
            raise Stale(Board.MONTAGE)
        EditChallenge(name=name, was=name, hidden=False).apply(play)


def _with(plan: Plan, old: Challenge | None, new: Challenge, *, last: bool = False) -> Plan:
    others = [
        one.but(after=new.name) if old and fold(one.after) == fold(old.name) else one
        for one in plan.challenges
        if one is not old
    ]
    others.insert(plan.challenges.index(old) if old and not last else len(others), new)
    CHALLENGES.count(len(others))
    plan = plan.but(challenges=tuple(others))
    if (new.after and not plan.challenge(new.after)) or (
        new.section and not plan.section(new.section)
    ):
        raise Stale(Board.MONTAGE)
    if plan.waits_for_itself(new):
        raise WaitsForItself(new.name)
    return plan


def _without(plan: Plan, gone: Challenge) -> Plan:
    kept = tuple(one for one in plan.challenges if one.name != gone.name)
    return without_loose_ends(plan.but(challenges=kept))


def _withdraw(play: Play, montage: Montage, gone: Challenge) -> None:
    """What it has opened stays open."""
    freed = tuple(
        one.but(after="") if one.after == gone.name and is_unlocked(montage, one) else one
        for one in montage.plan.challenges
    )
    play.update(montage=montage.but(plan=_without(montage.plan.but(challenges=freed), gone)))
    if is_on_the_board(montage, gone):
        play.tell(ChallengeWithdrawn(gone.name))
    else:
        play.confide(ChallengeDropped(gone.name))


def _with_its_consequence(montage: Montage, challenge: Challenge) -> Montage:
    """For the rolls that still lie face down."""
    actions = (
        one.but(consequence=challenge.consequence)
        if isinstance(one, Test) and one.difficulty is None and one.challenge == challenge.name
        else one
        for one in montage.actions
    )
    return montage.but(actions=tuple(actions))


def _renamed(
    play: Play, montage: Montage, was: str, name: str, was_seen: bool, is_seen: bool
) -> Montage:
    """Its tests go with it, and they are public."""
    tested = any(
        isinstance(one, Attempt) and fold(one.challenge) == fold(was) for one in montage.actions
    )
    if tested and not is_seen:
        raise ShowToRename(was)
    if tested or (was_seen and is_seen):
        play.tell(Renamed(was, name))
    if not is_seen:
        return montage

    def favours(given: Favours) -> Favours:
        return tuple(one.but(challenge=name) if one.challenge == was else one for one in given)

    def gate(given: Gate | None) -> Gate | None:
        return given.but(challenge=name) if given and given.challenge == was else given

    def action(one: Action) -> Action:
        if isinstance(one, Test):
            aim = one.lapsed.aim and one.lapsed.aim.but(gate=gate(one.lapsed.aim.gate))
            one = one.but(at_challenges=favours(one.at_challenges), lapsed=one.lapsed.but(aim=aim))
        if isinstance(one, Attempt):
            mine = fold(one.challenge) == fold(was)
            return one.but(challenge=name if mine else one.challenge, gate=gate(one.gate))
        return one

    actions = tuple(map(action, montage.actions))
    return montage.but(actions=actions, favours=favours(montage.favours))


class SkipTwists(DirectorsCommand):
    """They stay hidden, and the Director is not prompted again."""

    carries_secret = True

    round_serial: int | None = None
    """An older screen has not shown those that have come due since."""

    def apply(self, play: Play) -> None:
        (montage, _), due = unfinished(play.table, self.round_serial), due_now(play.table)
        if not due:
            raise NothingToChange
        challenges = (
            one.but(due=0, after="") if one in due else one for one in montage.plan.challenges
        )
        play.update(montage=montage.but(plan=montage.plan.but(challenges=tuple(challenges))))
        play.confide(TwistsSkipped(tuple(one.name for one in due)))
