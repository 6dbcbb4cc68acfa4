"""An action of a montage as text, and the buttons that go with it."""

from collections.abc import Iterable

from bot.rules.draw_steel.bookkeeping import HeroTokensNotDealt
from bot.rules.draw_steel.features import PUT_YOUR_BACK_INTO_IT
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty, Result
from bot.rules.draw_steel.upshot import Carry, Upshot
from bot.rules.montage.events import (
    Acted,
    CarriesRemain,
    ChallengeSaved,
    ChallengeShown,
    FaceDown,
    FavourGiven,
    FavourLifted,
    LimitsSet,
    MontageStarted,
    NamedFavour,
    OutcomeTold,
    Rerolled,
    RolledFaceDown,
    RollRecounted,
    Shown,
    TermsCalled,
)
from bot.rules.montage.plan import Challenge
from bot.rules.montage.public import PublicCall
from bot.rules.montage.reckoning import Standing, assist_edges
from bot.rules.montage.refusals import NotForThisAction, ResultChanged
from bot.rules.montage.state import (
    Assist,
    Attempt,
    Boon,
    Feat,
    Grant,
    RolledDeed,
    Test,
    Use,
    total_of,
)
from bot.rules.typed.names import name_key
from bot.rules.values import Term
from bot.views.controls import DealTokens
from bot.views.dice import (
    carried_text,
    edges_and_banes,
    pending_text,
    power_roll_working,
    swap_buttons,
    upshot_text,
)
from bot.views.layout import Button, Style
from bot.views.markup import Markup, bold, dotted, join, passage, quoted, shortened
from bot.views.montage.controls import GrantForUse, Move, RerollAction, SetDifficulty, SwapEffect
from bot.views.narration import buttons_of, narrate
from bot.views.wording import Say

_TAPPED_SUCCESSES = range(4)


def deed_text(deed: Shown | FaceDown, say: Say) -> Markup:
    if isinstance(deed, FaceDown):
        waits = deed.standing is Standing.WAITING
        status = say("deed-face-down") if waits else say.name(deed.standing)
        return join("\n", [headline(deed, say), status])
    action = deed.action
    marks = [
        say("deed-corrected") if action.corrected else None,
        action.free and say("deed-free", feature=say.term(action.free)),
        _standing(deed, say),
    ]
    note = action.note and say("deed-note", note=action.note)
    if not isinstance(action, RolledDeed):
        return join("\n", [dotted(headline(deed, say), _granted(deed, say), *marks), note])
    verdict = _verdict(action, say) if isinstance(action, Test) else _help_given(action, say)
    if action.first_roll:
        marks.insert(0, say("deed-rerolled", total=action.first_roll.total))
    working = dotted(power_roll_working(action.roll, say), _tier(action, say), verdict, *marks)
    return join("\n", [headline(deed, say), working, _sources(action, say), note])


def _standing(deed: Shown, say: Say) -> str | None:
    if isinstance(deed.action, Attempt) and deed.action.replaced:
        return say("deed-replaced")
    return None if deed.standing is Standing.COUNTED else say.name(deed.standing)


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


def headline(deed: Shown | FaceDown, say: Say) -> Markup:
    """Who does what: `Karrel · Reason + Tailoring · Deep sand · "sand shoes"`."""
    if isinstance(deed, FaceDown):
        tested = _tested(deed.characteristic, deed.skill, say)
        return dotted(bold(deed.hero), tested, deed.challenge, _words(deed.description, say))
    action = deed.action
    hero = bold(action.hero.name) if action.hero else None
    words = _words(action.description, say)
    match action:
        case Test():
            tested = _tested(action.roll.characteristic, action.roll.skill, say)
            return dotted(hero, tested, action.challenge, words)
        case Assist():
            tested = _tested(action.roll.characteristic, action.roll.skill, say)
            return dotted(hero, say("deed-assist", ally=action.ally.name), tested, words)
        case Feat():
            return dotted(hero, say.term(action.feature), say.term(action.skill), action.challenge)
        case Use():
            return dotted(hero, say("deed-use", what=action.description))
        case Grant():
            return dotted(hero, say("deed-idea")) if hero else bold(say("deed-twist"))
        case _:
            return dotted(hero, say("deed-pass"))


def _tested(characteristic: Characteristic, skill: Term | None, say: Say) -> Markup:
    return join(" + ", [say.name(characteristic), skill and say.term(skill)])


def _words(description: str, say: Say) -> Markup | None:
    return say("in-quotes", text=description) if description else None


def _granted(deed: Shown, say: Say) -> Markup | None:
    action = deed.action
    if isinstance(action, Feat):
        return bold(say("deed-automatic"))
    if isinstance(action, Use) and action.successes is not None:
        return say("granted-successes", count=action.successes)
    if isinstance(action, Grant):
        counts = (("granted-successes", action.successes), ("granted-failures", action.failures))
        return join(", ", (say(key, count=count) for key, count in counts if count))
    return None


def _verdict(test: Test, say: Say) -> Markup:
    result = test.result
    assert result is not None
    assert test.difficulty is not None
    effect = Markup(f"({upshot_text(upshot, say)})") if (upshot := test.upshot) else None
    critical = say("deed-critical", dice=sum(test.roll.dice)) if test.roll.critical else None
    return dotted(say.name(test.difficulty), critical, join(" ", [bold(say.name(result)), effect]))


def _help_given(assist: Assist, say: Say) -> Markup:
    net = assist_edges(assist)
    if not net:
        return say("deed-harmless", ally=assist.ally.name, feature=say.term(PUT_YOUR_BACK_INTO_IT))
    given = edges_and_banes(max(net, 0), max(-net, 0), say)
    return say("deed-help", ally=assist.ally.name, given=bold(given))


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
        parts = [say.plain("deed-idea" if action.hero else "deed-twist"), action.note]
    else:
        parts = [action.description or say.plain("deed-pass")]
    return shortened(" · ".join(filter(None, [hero_of(deed), *parts])), 90)


def waiting_line(deed: Shown | FaceDown, say: Say) -> Markup:
    key = "waiting-difficulty" if isinstance(deed, FaceDown) else "waiting-successes"
    return say(key, action=summary(deed, say))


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


def challenge_name(name: str, uses: int, progress: int = 0) -> Markup:
    return join(" ", [name, "↻" if uses == 0 else f"{progress}/{uses}" if uses > 1 else None])


def secret_challenge(challenge: Challenge, say: Say, progress: int = 0) -> Markup:
    marks = [
        challenge.difficulty
        and say("challenge-difficulty", difficulty=say.name(challenge.difficulty)),
        say("challenge-hidden") if challenge.hidden else None,
    ]
    name = challenge_name(challenge.name, challenge.uses, progress)
    return Markup(f"{name} ({join(', ', marks)})") if any(marks) else name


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
    swaps = swap_row(action.result, action.upshot, say) if isinstance(action, Test) else []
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


@narrate.register
def _(news: MontageStarted, say: Say) -> Markup:
    return join("\n", [say.describe(news), passage(news.scene)])


@narrate.register
def _(news: OutcomeTold, say: Say) -> Markup:
    return join("\n", [say.describe(news), quoted(news.text)])


@narrate.register
def _(news: ChallengeShown, say: Say) -> Markup:
    line = say("challenge-shown", name=challenge_name(news.name, news.uses))
    return join("\n", [line, quoted(news.description)])


@narrate.register
def _(secret: ChallengeSaved, say: Say) -> Markup:
    return say("challenge-saved", challenge=secret_challenge(secret.challenge, say))


@narrate.register
def _(secret: LimitsSet, say: Say) -> Markup:
    return say(
        "limits-set",
        successes=secret.limits.successes,
        failures=secret.limits.failures,
        difficulty=say.name(secret.difficulty),
    )


@narrate.register
def _(refusal: NotForThisAction, say: Say) -> Markup:
    options = (say.plain(f"option-{option}") for option in refusal.options)
    return say("not-for-this-action", options=say.listing(options))


@buttons_of.register
def _(refusal: HeroTokensNotDealt, say: Say) -> list[Button]:
    deal = Button(say.plain("button-deal-tokens"), DealTokens(), Style.PRIMARY)
    return [deal] if refusal.may_deal else []
