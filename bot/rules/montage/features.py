"""Using a feature that is on offer. A free test or assist is just a test or an assist."""

from bot.rules.acting import controlled
from bot.rules.draw_steel import features
from bot.rules.draw_steel.features import FeatureNotNow, lead_team
from bot.rules.montage.actions import aim_at, round_of
from bot.rules.montage.current import correctable, record, require_same_montage
from bot.rules.montage.events import FeatureUsed
from bot.rules.montage.favours import favour_of, with_favour
from bot.rules.montage.offers import FEAT_SKILLS, Offer, feat_skills, offers
from bot.rules.montage.opening import gate_of
from bot.rules.montage.plan import ACTIONS, ROUNDS
from bot.rules.montage.reckoning import reckon
from bot.rules.montage.refusals import MontageIsOver, WhichFeatChallenge, WhichFeatSkill
from bot.rules.montage.revision import amend, with_raise
from bot.rules.montage.state import Feat, Montage, Phase, RolledDeed
from bot.rules.montage.turns import free_action, open_challenges
from bot.rules.montage.upkeep import open_next_round
from bot.rules.play import Command, Play, Stale
from bot.rules.sheets import Character
from bot.rules.values import Board, Term


class UseFeature(Command):
    board = Board.MONTAGE

    feature: Term
    hero: str | int
    round_serial: int | None = None
    action_id: int = 0
    """The roll to raise."""
    skill: str | None = None
    challenge: str | None = None
    """What an automatic success is made with and against. It asks for each that is in doubt."""

    def apply(self, play: Play) -> None:
        if self.round_serial is not None:
            require_same_montage(play.table, self.round_serial)
        hero = controlled(play.table, play.actor, self.hero)
        montage, _ = correctable(play.table)
        offer = self._offer(play, hero)
        if self.feature in FEAT_SKILLS:
            self._succeed(play, montage, hero, offer)
        elif self.feature == features.TEAM_LEADER:
            favour = favour_of(montage)
            lent = favour.but(skills=lead_team(play, hero, favour.skills))
            play.update(montage=with_favour(montage, lent))
        elif offer.roll:
            _spend(play, _without_idle_raise(montage, hero), offer)
            news, followed = amend(play, with_raise(offer.roll, hero.id))
            play.turn_to(offer.roll.id)
            play.news += [news, *followed]
        elif self.feature == features.EASE_THE_HOURS:
            _give_a_round(play, _spend(play, montage, offer))
        else:
            raise Stale(Board.MONTAGE)

    def _offer(self, play: Play, hero: Character) -> Offer:
        for offer in offers(play.table):
            subject = offer.roll.id if offer.roll else 0
            if (offer.feature, offer.hero.id, subject) == (self.feature, hero.id, self.action_id):
                return offer
        raise FeatureNotNow(hero.name, self.feature)

    def _succeed(self, play: Play, montage: Montage, hero: Character, offer: Offer) -> None:
        reckoning = reckon(montage)
        skills = feat_skills(montage, reckoning, hero, self.feature)
        skill = skills[0] if self.skill is None and len(skills) == 1 else Term(self.skill or "")
        if skill not in skills:
            raise WhichFeatSkill(self.feature, tuple(skills))
        if self.challenge is None and (challenges := open_challenges(montage, reckoning)):
            raise WhichFeatChallenge(skill, tuple(one.name for one in challenges))
        challenge = aim_at(montage, reckoning, self.challenge)
        free = free_action(montage, reckoning, hero, Feat)
        feat = Feat(
            id=play.next_serial(),
            round=round_of(montage, free),
            free=free,
            hero=offer.hero,
            feature=self.feature,
            skill=skill,
            challenge=challenge.name,
            challenge_uses=challenge.uses,
            gate=gate_of(montage.plan, challenge),
        )
        record(play, montage, feat)


def _without_idle_raise(montage: Montage, hero: Character) -> Montage:
    """A feature that came back and is used anew no longer waits on its former roll."""
    actions = (
        with_raise(one, 0) if isinstance(one, RolledDeed) and one.raised_by == hero.id else one
        for one in montage.actions
    )
    return montage.but(actions=tuple(actions))


def _spend(play: Play, montage: Montage, offer: Offer) -> Montage:
    used = (*montage.features_used, (offer.hero.id, offer.feature))
    ACTIONS.count(len(used))
    play.update(montage=(montage := montage.but(features_used=used)))
    play.tell(FeatureUsed(offer.hero.name, offer.feature))
    return montage


def _give_a_round(play: Play, montage: Montage) -> None:
    plan = montage.plan.but(rounds=ROUNDS.number(montage.round + 1))
    montage = montage.but(plan=plan, phase=Phase.RUNNING)
    if reckon(montage).outcome:
        raise MontageIsOver
    open_next_round(play, montage)
