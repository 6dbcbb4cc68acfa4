"""Rolls with their working shown."""

from collections.abc import Callable, Sequence

from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.power_roll import EDGE_BONUS, SKILL_BONUS, PowerRoll, Result
from bot.rules.draw_steel.upshot import Carry, SideEffect, Upshot
from bot.rules.fifth.d20 import D20Roll, RolledBonus, help_bonus
from bot.rules.fifth.training import ExemptionAsked, ExemptionNeeded
from bot.rules.free_roll import DiceRolled
from bot.rules.typed.dice import DiceTerm, Expression, Rolled, RolledTerm, total
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import SAVES
from bot.rules.values import Term
from bot.views.controls import TapAllow, TapAsk
from bot.views.layout import Button, Control, Style
from bot.views.markup import (
    Markup,
    bold,
    dotted,
    escape,
    figure,
    join,
    mention,
    signed,
    small,
    struck,
)
from bot.views.narration import buttons_of, narrate
from bot.views.wording import Say

MARKS = {True: "✅", False: "❌", None: "🎲"}


def hero_verdict(hero: str, result: Result, upshot: Upshot | None, say: Say) -> Markup:
    """`✅ Karrel · success with a consequence (2 Malice)`, a Draw Steel test's first line."""
    effect = Markup(f"({upshot_text(upshot, say)})") if upshot else None
    told = dotted(bold(hero), bold(say.name(result)))
    return join(" ", [MARKS[result.succeeded], told, effect])


def hero_working(roll: PowerRoll, say: Say, *notes: str | None) -> Markup:
    """Its last line, in small print. The notes are the difficulty and whatever else bore on it."""
    critical = say("deed-critical", dice=sum(roll.dice)) if roll.critical else None
    return small(dotted(power_roll_working(roll, say), *notes, critical))


def power_roll_working(roll: PowerRoll, say: Say) -> Markup:
    """`🎲 4 + 5, Reason +2, Tailoring +2 = 13`."""
    dice = say("typed-dice", dice=roll.dice[0]) if roll.typed else join(" + ", map(str, roll.dice))
    parts = [
        Markup(f"🎲 {dice}"),
        join(" ", [say.term(roll.characteristic.term), signed(roll.modifier)]),
        roll.skill and join(" ", [say.term(roll.skill), signed(SKILL_BONUS)]),
        say("roll-bonus", bonus=signed(roll.bonus)) if roll.bonus else None,
        _edges(roll, say),
    ]
    return Markup(f"{join(', ', parts)} = {figure(roll.total)}")


def _edges(roll: PowerRoll, say: Say) -> Markup | None:
    if not (roll.edges or roll.banes):
        return None
    net = roll.net_edges
    effect = signed(EDGE_BONUS * net) if abs(net) == 1 else say("edges-effect", net=net + 2)
    return join(" ", [edges_and_banes(roll.edges, roll.banes, say), effect])


def edges_and_banes(edges: int, banes: int, say: Say) -> Markup:
    counts = (("edge-count", edges), ("bane-count", banes))
    return join(f" {say('and')} ", (say(key, count=count) for key, count in counts if count))


def award_text(award: Award, say: Say) -> Markup:
    if award.hero_tokens:
        return say("standard-reward", count=award.hero_tokens)
    return say("standard-consequence", count=award.malice)


def upshot_text(upshot: Upshot, say: Say) -> Markup:
    if upshot.effect is not SideEffect.STANDARD:
        return say(f"swapped-{upshot.effect}")
    return escape(upshot.own) or award_text(upshot.standard, say)


def swap_label(upshot: Upshot, effect: SideEffect, say: Say) -> str:
    if effect is SideEffect.STANDARD:
        return say.plain("button-swap-for-own") if upshot.own else award_text(upshot.standard, say)
    return say.plain("button-swap-for-story") if effect is SideEffect.STORY else say.label(effect)


def swap_buttons(
    upshot: Upshot | None, control: Callable[[int, SideEffect], Control], say: Say
) -> list[Button]:
    if upshot is None:
        return []
    return [
        Button(swap_label(upshot, one, say), control(upshot.source, one))
        for one in upshot.fitting
        if one is not upshot.effect
    ]


def carried_text(carried: Sequence[Carry], say: Say) -> Markup:
    """What a roll took up from earlier ones."""
    return join(
        " · ",
        (
            say(
                "carried-assist" if one.assist else "carried-bane" if one.to else "carried-edge",
                giver=one.giver,
                given=edges_and_banes(one.edges, one.banes, say),
            )
            for one in carried
        ),
    )


def pending_text(hero: str, edges: int, banes: int, say: Say) -> Markup:
    """What waits for that hero's next roll, or with no name for anybody's."""
    given = edges_and_banes(edges, banes, say)
    return say("hero-has", hero=hero, given=given) if hero else say("next-has", given=given)


def dice_text(expression: Expression, say: Say) -> Markup:
    """`+1d4 −1`, each term with its sign."""
    return join(" ", (Markup(_sign(term) + _term_text(term, say)) for term in expression))


def rolled_text(rolled: Rolled, say: Say) -> Markup:
    """`+1d4 (3) −1`, each term with its sign and its faces."""
    return join(" ", (Markup(_sign(one.term) + _rolled_term(one, say)) for one in rolled))


def _sign(term: DiceTerm) -> str:
    return "−" if term.negative else "+"


def _term_text(term: DiceTerm, say: Say) -> str:
    if term.sides is None:
        return str(term.count)
    keep = f"k{'h' if term.keep > 0 else 'l'}{abs(term.keep)}" if term.keep else ""
    return f"{term.count}{say.plain('die-letter')}{term.sides}{keep}"


def _rolled_term(rolled: RolledTerm, say: Say) -> str:
    kept = rolled.kept
    faces = (str(face) if at in kept else struck(str(face)) for at, face in enumerate(rolled.faces))
    text = _term_text(rolled.term, say)
    return f"{text} ({join(', ', faces)})" if rolled.faces else text


@narrate.register
def _(news: DiceRolled, say: Say) -> Markup:
    working = rolled_text(news.rolled, say).removeprefix("+")
    return Markup(f"{mention(news.member)} 🎲 {working} = {figure(total(news.rolled))}")


def d20_result(who: Markup, roll: D20Roll, succeeded: bool | None, say: Say) -> Markup:
    """`✅ Bob · Stealth: Total 19 · Success`, and the working in small print under it."""
    first = join(
        " ", [MARKS[succeeded], join(": ", [who, d20_outcome(roll.total, succeeded, say)])]
    )
    return join("\n", [first, small(_d20_working(roll, say))])


def d20_outcome(total: int, succeeded: bool | None, say: Say) -> Markup:
    verdict = None if succeeded is None else d20_verdict(succeeded, say)
    return dotted(say("d20-total", total=figure(total)), verdict)


def _d20_working(roll: D20Roll, say: Say) -> Markup:
    """`🎲 ~~4~~ 12 with advantage, Stealth +5, help +2`."""
    parts = [
        join(" ", ["🎲", _d20_faces(roll, say), d20_edge(roll.advantage, roll.disadvantage, say)]),
        say("d20-lucky") if roll.rerolled_one else None,
        say("d20-reliable", counted=roll.counted) if roll.counted != roll.natural else None,
        join(" ", [say.term(roll.term), signed(roll.modifier), gap_text(roll.gap, say)]),
        say("d20-help", bonus=signed(help_bonus(roll.helpers))) if roll.helpers else None,
        *(_rolled_bonus(bonus, say) for bonus in roll.bonuses),
    ]
    return join(", ", parts)


def gap_text(gap: Term | None, say: Say) -> Markup | None:
    if gap is None:
        return None
    return (
        say("d20-no-saves") if gap in SAVES.terms else say("d20-no-ability", ability=say.term(gap))
    )


def d20_verdict(succeeded: bool, say: Say) -> Markup:
    return bold(say("d20-success" if succeeded else "d20-failure"))


def d20_edge(advantage: bool, disadvantage: bool, say: Say) -> Markup | None:
    if advantage:
        return say("d20-cancelled" if disadvantage else "d20-advantage")
    return say("d20-disadvantage") if disadvantage else None


def _d20_faces(roll: D20Roll, say: Say) -> Markup:
    if roll.typed:
        return say("typed-dice", dice=roll.natural)
    kept = roll.dice.index(roll.natural)
    faces = enumerate(map(str, roll.dice))
    return join(" ", (face if at == kept else struck(face) for at, face in faces))


def _rolled_bonus(bonus: RolledBonus, say: Say) -> Markup:
    rolled = rolled_text(bonus.rolled, say)
    if bonus.source:
        return say("d20-bonus-of", name=bonus.source, bonus=rolled)
    return rolled


@buttons_of.register(ExemptionNeeded)
def exemption_buttons(refusal: ExemptionNeeded, say: Say) -> list[Button]:
    if refusal.by_gm:
        allow = TapAllow(refusal.character, term=fingerprint(refusal.term))
        return [Button(say.plain("button-check-allow"), allow, Style.GOOD)]
    ask = TapAsk(refusal.character, fingerprint(refusal.term))
    return [Button(say.plain("button-check-ask"), ask)]


@buttons_of.register
def _(news: ExemptionAsked, say: Say) -> list[Button]:
    allow = TapAllow(news.character, news.serial)
    return [Button(say.plain("button-check-allow"), allow, Style.GOOD)]
