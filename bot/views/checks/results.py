"""What happened in a check, in words."""

from bot.rules.checks import events
from bot.rules.checks.group_rule import Grounds, GroupTally
from bot.rules.checks.state import GroupMode
from bot.rules.draw_steel.ledger import NOTHING
from bot.rules.draw_steel.upshot import Upshot
from bot.rules.typed.dice import mean
from bot.rules.values import Term
from bot.views.checks.controls import ChooseSwap, SeeBlind, TapReroll
from bot.views.dice import (
    MARKS,
    award_text,
    carried_text,
    d20_edge,
    d20_result,
    d20_verdict,
    dice_text,
    gap_text,
    hero_verdict,
    hero_working,
    upshot_text,
)
from bot.views.layout import Button
from bot.views.markup import Markup, bold, dotted, figure, join, signed, small
from bot.views.narration import buttons_of, narrate
from bot.views.party import tokens_and_malice
from bot.views.wording import Say

_NAMES = 250


def heading(title: str, term: Term, tool: Term | None, say: Say) -> Markup:
    return dotted(bold(title), say.term(term), say.term(tool) if tool and tool != term else None)


def reasons(grounds: Grounds, say: Say) -> Markup:
    """`One failure spoils it. Bob's Stealth −1 is the lowest; Bob has disadvantage.`"""
    parts = []
    if grounds.modifier is not None:
        key = f"check-leader-{grounds.mode}" if grounds.leader else "check-leader-typed"
        term, modifier = say.term(grounds.term), signed(grounds.modifier)
        parts.append(say(key, name=grounds.leader, term=term, modifier=modifier))
    for kind, names in (("advantage", grounds.advantage), ("disadvantage", grounds.disadvantage)):
        if names:
            listed = say.listing(names, most=_NAMES)
            parts.append(say(f"check-has-{kind}", names=listed, count=len(names)))
    for bonus in grounds.bonuses:
        kind = "penalty" if mean(bonus.dice) < 0 else "bonus"
        dice = dice_text(bonus.dice, say)
        parts.append(say(f"check-{kind}-{grounds.mode}", name=bonus.source, bonus=dice))
    unshared = say(f"check-unshared-{grounds.mode}") if grounds.unshared else None
    why = Markup(f"{join('; ', parts)}.") if parts else None
    return join(" ", [rule(grounds.mode, say), why, unshared])


def rule(mode: GroupMode, say: Say) -> Markup:
    return say(f"check-rule-{mode}")


def tally_line(tally: GroupTally, term: Term | None, say: Say) -> Markup:
    if tally.successes is None:
        counted = say("check-tally-unjudged", rolls=tally.rolls)
    else:
        made = say("check-tally", successes=tally.successes, rolls=tally.rolls)
        counted = dotted(made, d20_verdict(bool(tally.succeeded), say))
    return join(" ", ["🏁", join(": ", [bold(say.term(term)) if term else None, counted])])


def _who(attempt: events.Attempt, say: Say) -> Markup:
    return heading(attempt.name or say("check-group"), attempt.term, attempt.tool, say)


def _circumstances(attempt: events.Attempt, say: Say) -> Markup | None:
    told = dotted(
        say("check-improvised") if attempt.improvised else None,
        say("check-helped", names=say.listing(attempt.helpers)) if attempt.helpers else None,
        reasons(attempt.grounds, say) if attempt.grounds else None,
    )
    return small(told) if told else None


@narrate.register
def _(news: events.CheckRolled, say: Say) -> Markup:
    result = d20_result(_who(news.attempt, say), news.roll, news.succeeded, say)
    return join("\n", [result, _circumstances(news.attempt, say)])


@narrate.register
def _(news: events.CheckRolledBlind, say: Say) -> Markup:
    rolled = join(": ", [_who(news.attempt, say), say("check-rolled-blind")])
    return join("\n", [join(" ", [MARKS[None], rolled]), _circumstances(news.attempt, say)])


@buttons_of.register
def _(news: events.CheckRolledBlind, say: Say) -> list[Button]:
    return [Button(say.plain("button-see-blind"), SeeBlind(news.serial))]


@narrate.register
def _(seen: events.BlindRollSeen, say: Say) -> Markup:
    return d20_result(bold(seen.name or say("check-group")), seen.roll, seen.succeeded, say)


@narrate.register
def _(news: events.CheckJudged | events.HeroTestJudged, say: Say) -> Markup:
    return tally_line(news.tally, news.term, say)


@narrate.register
def _(seen: events.BlindTallySeen, say: Say) -> Markup:
    return tally_line(seen.tally, None, say)


@narrate.register
def _(news: events.HeroTestRolled, say: Say) -> Markup:
    roll, first = news.hero.roll, news.hero.first_roll
    assert roll is not None
    again = say("deed-rerolled", total=figure(first.total)) if first else None
    notes = say.name(news.difficulty), again, carried_text(news.hero.carried, say)
    verdict = hero_verdict(news.hero.name, roll.result(news.difficulty), None, say)
    return join("\n", [verdict, hero_working(roll, say, *notes)])


@buttons_of.register
def _(news: events.HeroTestRolled, say: Say) -> list[Button]:
    return [] if news.hero.first_roll else [reroll_button(news.serial, say)]


def reroll_button(serial: int, say: Say) -> Button:
    return Button(say.plain("button-reroll"), TapReroll(serial))


def swap_button(upshot: Upshot | None, say: Say) -> list[Button]:
    return [Button(say.plain("button-check-swap"), ChooseSwap(upshot.source))] if upshot else []


def upshot_line(upshot: Upshot, say: Say) -> Markup:
    kind = "collective" if upshot.collective else "own"
    return say(f"hero-test-{upshot.due}.{kind}", effect=upshot_text(upshot, say))


@narrate.register
def _(news: events.HeroTestPaid, say: Say) -> Markup:
    earned = upshot_line(news.upshot, say) if news.upshot else None
    if not earned and news.award != NOTHING:  # As the first release told it.
        earned = award_text(news.award, say)
    return join("\n", [earned, small(tokens_and_malice(news.hero_tokens, news.malice, say))])


@narrate.register
def _(news: events.HeroTestSwapped, say: Say) -> Markup:
    heroes = [one.name for one in news.upshot.heroes] if news.upshot else []
    lines = [
        say("hero-test-swapped", names=say.listing(heroes, most=_NAMES), count=len(heroes)),
        upshot_line(news.upshot, say) if news.upshot else None,
        news.note and say("deed-note", note=news.note),
        small(tokens_and_malice(news.hero_tokens, news.malice, say)),
    ]
    return join("\n", lines)


@buttons_of.register
def _(news: events.HeroTestPaid | events.HeroTestSwapped, say: Say) -> list[Button]:
    return swap_button(news.upshot, say)


@narrate.register
def _(seen: events.PassiveChecked, say: Say) -> Markup:
    dc = None if seen.dc is None else say("check-dc", dc=seen.dc)
    head = dotted(heading(say("check-passive"), seen.term, None, say), dc)
    return join("\n", [head, *(passive_line(score, say) for score in seen.scores)])


def passive_line(one: events.PassiveScore, say: Say) -> Markup:
    if one.lacks:
        score = say("passive-untrained", term=say.term(one.lacks))
    elif one.score is None:
        score = say("passive-trained" if one.trained else "passive-unknown")
    else:
        score = join(
            " ",
            [
                figure(one.score),
                d20_edge(one.advantage, one.disadvantage, say),
                gap_text(one.gap, say),
            ],
        )
    mark = None if one.passed is None else MARKS[one.passed]
    return join(" ", [mark, join(": ", [one.name, score])])


@narrate.register
def _(news: events.EachRolled, say: Say) -> Markup:
    pairs = zip(news.names, news.totals, strict=True)
    order = say.listing((join(" ", [name, figure(total)]) for name, total in pairs), " · ")
    return Markup(f"🏁 {join(': ', [say.term(news.term), order])}")
