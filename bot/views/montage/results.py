"""An action of a montage as text, and the buttons that go with it."""

from collections.abc import Iterable, Sequence

from bot.rules.caps import PASSAGE
from bot.rules.draw_steel.bookkeeping import HeroTokensNotDealt
from bot.rules.draw_steel.features import PUT_YOUR_BACK_INTO_IT
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty, Result
from bot.rules.draw_steel.upshot import Carry, Upshot
from bot.rules.montage import refusals
from bot.rules.montage.events import (
    Acted,
    CarriesRemain,
    ChallengeOpened,
    ChallengeSaved,
    ChallengeShown,
    FaceDown,
    FavourGiven,
    FavourLifted,
    LimitsSet,
    MontageStarted,
    NamedFavour,
    NotesRecalled,
    OutcomeTold,
    Rerolled,
    RolledFaceDown,
    RollRecounted,
    Shown,
    TermsCalled,
    TwistRevealed,
)
from bot.rules.montage.public import PublicCall
from bot.rules.montage.reckoning import Standing, assist_edges
from bot.rules.montage.refusals import NotForThisAction, ResultChanged
from bot.rules.montage.state import (
    Assist,
    Attempt,
    Boon,
    Feat,
    Grant,
    Pass,
    RolledDeed,
    Test,
    Use,
    total_of,
)
from bot.rules.typed.names import name_key
from bot.rules.values import Board, Refusal, Term
from bot.views.controls import DealTokens, LogPage, OpenPlay, OpenScreen
from bot.views.dice import (
    MARKS,
    carried_text,
    edges_and_banes,
    hero_verdict,
    hero_working,
    pending_text,
    swap_buttons,
)
from bot.views.layout import Button, Style
from bot.views.markup import Markup, bold, dotted, join, passage, quoted, shortened, small
from bot.views.montage.challenges import challenge_name, notes_line, secret_challenge
from bot.views.montage.controls import (
    GrantForUse,
    Move,
    OfferSwaps,
    RerollAction,
    SetDifficulty,
    SwapEffect,
)
from bot.views.narration import buttons_of, narrate, pictures_of, recall
from bot.views.wording import Say, key_of

_TAPPED_SUCCESSES = range(4)
_USE_SHOWN = 60


def deed_text(deed: Shown | FaceDown, say: Say) -> Markup:
    """The verdict, what was tried, and the working in small print."""
    if isinstance(deed, FaceDown):
        waits = deed.standing is Standing.WAITING
        status = small(say("deed-face-down")) if waits else say.name(deed.standing)
        return join("\n", [_tried(deed, say), status])
    action = deed.action
    marks = [
        say("deed-corrected") if action.corrected else None,
        action.free and say("deed-free", feature=say.term(action.free)),
    ]
    if isinstance(action, Test | Assist):
        lines = _rolled(action, marks, say)
    else:
        lines = [_unrolled(action, say), small(dotted(*marks)) if any(marks) else Markup()]
    note = action.note and say("deed-note", note=action.note)
    return join("\n", [lines[0], _standing(deed, say), *lines[1:], note])


def _tried(deed: FaceDown, say: Say) -> Markup:
    tested = _tested(deed.characteristic, deed.skill, say)
    return dotted(bold(deed.hero), tested, deed.challenge, _words(deed.description, say))


def _rolled(action: Test | Assist, marks: Sequence[str | None], say: Say) -> list[Markup]:
    tried, difficulty = _words(action.description, say), None
    if isinstance(action, Test):
        assert action.result is not None
        assert action.difficulty is not None
        verdict = hero_verdict(action.hero.name, action.result, action.upshot, say)
        tried, difficulty = dotted(action.challenge, tried), say.name(action.difficulty)
    else:
        verdict = join(" ", ["🤝", bold(action.hero.name), _help_given(action, say)])
    rerolled = say("deed-rerolled", total=action.first_roll.total) if action.first_roll else None
    notes = [difficulty, _tier(action, say), rerolled, *marks, _sources(action, say)]
    return [verdict, tried, hero_working(action.roll, say, *notes)]


def _unrolled(action: Feat | Use | Pass | Grant, say: Say) -> Markup:
    hero = bold(action.hero.name) if action.hero else None
    match action:
        case Feat():
            how = dotted(say.term(action.feature), say.term(action.skill), action.challenge)
            return Markup(f"{MARKS[True]} {dotted(hero, bold(say('deed-automatic')))}\n{how}")
        case Use():
            count = action.successes
            granted = None if count is None else say("granted-successes", count=count)
            return dotted(hero, say("deed-use", what=action.description), granted)
        case Grant():
            counts = (
                ("granted-successes", action.successes),
                ("granted-failures", action.failures),
            )
            granted = join(", ", (say(key, count=count) for key, count in counts if count))
            what = say(_kind_of_grant(action))
            return dotted(hero, what if hero else bold(what), granted)
        case Pass(by_director=True):
            return say("deed-passed-for", hero=action.hero.name)
        case _:
            return dotted(hero, say("deed-pass"))


def _kind_of_grant(grant: Grant) -> str:
    return "deed-twist" if grant.twist else "deed-idea" if grant.hero else "deed-award"


def _standing(deed: Shown, say: Say) -> str | None:
    if isinstance(deed.action, Attempt) and deed.action.replaced:
        return say("deed-replaced")
    plain = deed.standing in (Standing.COUNTED, Standing.QUEUED) and not deed.is_queued
    return None if plain else say.name(deed.standing)


def _tier(action: RolledDeed, say: Say) -> Markup | None:
    """Where it is not that of the dice."""
    roll = action.roll
    if roll.set_tier:
        return say("deed-tier-set", tier=roll.set_tier)
    raised = roll.needs_its_raise
    return say("deed-raised", feature=say.term(PUT_YOUR_BACK_INTO_IT)) if raised else None


def _sources(action: RolledDeed, say: Say) -> Markup:
    """Of the edges and banes that its player did not add, less those that the Director waived."""
    edges, banes = action.roll.edges, action.roll.banes

    def kept(source: Boon | Carry) -> Boon:
        nonlocal edges, banes
        part = Boon(min(edges, source.edges), min(banes, source.banes))
        edges, banes = edges - part.edges, banes - part.banes
        return part

    carried = [
        one.but(edges=part.edges, banes=part.banes)
        for one in action.carried
        if (part := kept(one)) != Boon()
    ]
    there = action.challenge_boon if isinstance(action, Test) else Boon()
    standing = (
        say(key, given=edges_and_banes(boon.edges, boon.banes, say))
        for key, source in (("deed-standing", action.boon), ("deed-standing-here", there))
        if (boon := kept(source)) != Boon()
    )
    return dotted(carried_text(carried, say), *standing)


def _tested(characteristic: Characteristic, skill: Term | None, say: Say) -> Markup:
    return join(" + ", [say.name(characteristic), skill and say.term(skill)])


def _words(description: str, say: Say) -> Markup:
    return say("in-quotes", text=description) if description else Markup()


def _help_given(assist: Assist, say: Say) -> Markup:
    net = assist_edges(assist)
    if not net:
        return say("deed-harmless", ally=assist.ally.name, feature=say.term(PUT_YOUR_BACK_INTO_IT))
    return say("deed-help", ally=assist.ally.name, edges=max(net, 0))


def hero_of(deed: Shown | FaceDown) -> str:
    if isinstance(deed, FaceDown):
        return deed.hero
    return deed.action.hero.name if deed.action.hero else ""


def summary(deed: Shown | FaceDown, say: Say) -> str:
    """Plain and short, for a menu or a prompt."""
    if isinstance(deed, FaceDown):
        parts = [say.name(deed.characteristic), deed.skill and say.term(deed.skill), deed.challenge]
    elif isinstance(action := deed.action, RolledDeed):
        roll = action.roll
        what = action.challenge if isinstance(action, Test) else say.label(Move.ASSIST)
        parts = [say.name(roll.characteristic), roll.skill and say.term(roll.skill), what]
    elif isinstance(action, Feat):
        parts = [say.term(action.feature), action.challenge]
    elif isinstance(action, Grant):
        parts = [say.plain(_kind_of_grant(action)), action.note]
    else:
        parts = [action.description or say.plain("deed-pass")]
    return shortened(" · ".join(filter(None, [hero_of(deed), *parts])), 90)


def waiting_line(deed: Shown | FaceDown, say: Say) -> Markup:
    if isinstance(deed, FaceDown):
        what = deed.challenge or _tested(deed.characteristic, deed.skill, say)
        return say("waiting-difficulty", action=dotted(deed.hero, what))
    what = shortened(deed.action.description, _USE_SHOWN)
    return say("waiting-successes", action=dotted(hero_of(deed), what))


def ruling_row(deed: Shown | FaceDown, say: Say) -> list[Button]:
    """For an action that waits for the Director."""
    if isinstance(deed, FaceDown):
        return [
            Button(say.label(one), SetDifficulty(deed.id, one), Style.GOOD) for one in Difficulty
        ]
    return [
        Button(say.plain("button-grant", count=n), GrantForUse(deed.action.id, n), Style.GOOD)
        for n in _TAPPED_SUCCESSES
    ]


def swap_row(result: Result | None, upshot: Upshot | None, say: Say) -> list[Button]:
    key = name_key(result or "")
    return swap_buttons(upshot, lambda action, effect: SwapEffect(action, effect, key), say)


def favour_text(favour: NamedFavour, say: Say) -> Markup:
    """`Jorn, Dunes: an edge`."""
    whom = join(", ", [favour.hero, favour.challenge]) or say("favour-for-all")
    skills = say.listing(map(say.term, favour.skills), most=200)
    given = join(", ", [edges_and_banes(favour.edges, favour.banes, say), skills])
    return join(": ", [whom, given])


def pending_list(carries: Iterable[Carry], say: Say, calls: Iterable[PublicCall] = ()) -> Markup:
    """One entry for each hero, and one for whoever rolls next."""
    waiting: dict[str, list[Boon]] = {}
    for one in carries:
        waiting.setdefault(one.to.name if one.to else "", []).append(Boon(one.edges, one.banes))
    for call in calls:
        waiting.setdefault(call.hero, []).append(Boon(call.edges, call.banes))
    totals = ((hero, total_of(boons)) for hero, boons in waiting.items())
    entries = (pending_text(hero, total.edges, total.banes, say) for hero, total in totals)
    return say.listing(entries, " · ", 400)


@narrate.register(Acted)
@narrate.register(Rerolled)
def _(news: Acted | Rerolled, say: Say) -> Markup:
    return deed_text(news.deed, say)


@buttons_of.register(Acted)
@buttons_of.register(Rerolled)
def _(news: Acted | Rerolled, say: Say) -> list[Button]:
    action = news.deed.action
    if not isinstance(action, RolledDeed):
        return []
    reroll = [Button(say.plain("button-reroll"), RerollAction(action.id))]
    swap = Button(say.plain("montage-button-swap"), OfferSwaps(action.id))
    swaps = [swap] if isinstance(action, Test) and action.upshot else []
    return swaps if action.first_roll else reroll + swaps


@narrate.register
def _(news: RollRecounted, say: Say) -> Markup:
    if news.deed is None:
        return say("roll-recounted-face-down", hero=news.hero, round=news.round)
    return join("\n", [say("roll-recounted", round=news.round), deed_text(news.deed, say)])


@narrate.register
def _(news: CarriesRemain, say: Say) -> Markup:
    return say("carries-remain", list=pending_list(news.carries, say))


@narrate.register
def _(news: TermsCalled, say: Say) -> Markup:
    given = edges_and_banes(news.edges, news.banes, say) or say("no-edges")
    return say("terms-called", hero=news.hero, hero_count=int(bool(news.hero)), given=given)


@narrate.register(FavourGiven)
@narrate.register(FavourLifted)
def _(news: FavourGiven | FavourLifted, say: Say) -> Markup:
    key = "favour-given" if isinstance(news, FavourGiven) else "favour-lifted"
    return say(key, favour=favour_text(news.favour, say))


@narrate.register
def _(refusal: ResultChanged, say: Say) -> Markup:
    result = say.name(refusal.result or Standing.WAITING)
    return say("result-changed", hero=refusal.hero, result=result)


@buttons_of.register
def _(refusal: ResultChanged, say: Say) -> list[Button]:
    return swap_row(refusal.result, refusal.upshot, say)


@narrate.register
def _(news: RolledFaceDown, say: Say) -> Markup:
    return deed_text(news.roll, say)


@recall.register
def _(news: RolledFaceDown, say: Say) -> Markup:
    tried = _tried(news.roll, say)
    return _amendment(tried, say) if news.amended else tried


@recall.register
def _(news: Acted, say: Say) -> Markup:
    text = deed_text(news.deed, say)
    return _amendment(text, say) if news.amended else text


def _amendment(text: Markup, say: Say) -> Markup:
    return join("\n", [say("amendment-undone"), text])


@narrate.register
def _(news: MontageStarted, say: Say) -> Markup:
    return join("\n", [say.describe(news), passage(news.scene)])


@pictures_of.register
def _(news: MontageStarted) -> list[str]:
    return [news.picture] if news.picture else []


@narrate.register
def _(secret: NotesRecalled, say: Say) -> Markup:
    return notes_line(secret.subject, secret.notes, PASSAGE.most)


@narrate.register
def _(news: OutcomeTold, say: Say) -> Markup:
    return join("\n", [say.describe(news), quoted(news.text)])


@narrate.register(ChallengeShown)
@narrate.register(ChallengeOpened)
def _(news: ChallengeShown | ChallengeOpened, say: Say) -> Markup:
    kind: type = type(news)
    line = say(key_of(kind), name=challenge_name(news.name, news.uses, say))
    return join("\n", [line, quoted(news.description)])


@narrate.register
def _(secret: ChallengeSaved, say: Say) -> Markup:
    return say("challenge-saved", challenge=secret_challenge(secret.challenge, say))


@narrate.register
def _(secret: TwistRevealed, say: Say) -> Markup:
    return say("twist-revealed", challenge=secret_challenge(secret.challenge, say))


@narrate.register
def _(secret: LimitsSet, say: Say) -> Markup:
    return say(
        "limits-set",
        successes=secret.limits.successes,
        failures=secret.limits.failures,
        difficulty=say.name(secret.difficulty),
    )


@narrate.register
def _(refusal: refusals.SeveralFaults, say: Say) -> Markup:
    """The advice on difficulties is given once."""
    lines, advice = dict[Markup, None](), None
    for one in refusal.faults:
        if isinstance(one, refusals.UnclearDifficulty | refusals.UnknownDifficulty):
            kind: type = type(one)
            lines[say(f"{key_of(kind)}.brief", typed=one.typed)] = None
            advice = say("several-faults.advice")
        else:
            lines[narrate(one, say)] = None
    return join("\n", [say("several-faults"), *(Markup(f"- {one}") for one in lines), advice])


@narrate.register
def _(refusal: NotForThisAction, say: Say) -> Markup:
    options = (say.plain(f"option-{option}") for option in refusal.options)
    return say("not-for-this-action", options=say.listing(options))


@buttons_of.register
def _(refusal: HeroTokensNotDealt, say: Say) -> list[Button]:
    deal = Button(say.plain("button-deal-tokens"), DealTokens(), Style.PRIMARY)
    return [deal] if refusal.may_deal else []


@buttons_of.register(refusals.NoMontage)
@buttons_of.register(refusals.MontageIsOver)
@buttons_of.register(refusals.MontageNotBegun)
@buttons_of.register(refusals.MontageIsPaused)
@buttons_of.register(refusals.AlreadyActed)
def _(refusal: Refusal, say: Say) -> list[Button]:
    """Anybody may meet these."""
    return [Button(say.plain("button-play"), OpenPlay())]


@buttons_of.register(refusals.MontageUnderWay)
@buttons_of.register(refusals.MontageNotOver)
@buttons_of.register(refusals.MontageNotPaused)
@buttons_of.register(refusals.RulingsWait)
@buttons_of.register(refusals.NoSuchAction)
@buttons_of.register(refusals.AlreadyRuled)
@buttons_of.register(refusals.NoOutcomeText)
@buttons_of.register(refusals.OutcomeChanged)
@buttons_of.register(refusals.PlanGone)
def _(refusal: Refusal, say: Say) -> list[Button]:
    return [Button(say.plain("button-screen"), OpenScreen(Board.MONTAGE))]


@buttons_of.register
def _(refusal: refusals.RecapGone, say: Say) -> list[Button]:
    return [Button(say.plain("button-log"), LogPage(0, with_file=True))]
