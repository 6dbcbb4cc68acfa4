"""The montage's public board."""

from collections.abc import Iterator, Sequence

from bot.rules.draw_steel.features import IT_WAS_FORETOLD, TEAM_LEADER, TEAMWORK
from bot.rules.montage.offers import Offer
from bot.rules.montage.public import PublicMontage
from bot.rules.montage.reckoning import Limits
from bot.rules.montage.state import Outcome, Phase
from bot.rules.public import PublicTable
from bot.rules.typed.names import name_key
from bot.rules.values import Board
from bot.views.controls import OpenPlay, OpenScreen, TakeMalice
from bot.views.layout import Block, Button, Control, Message, Panel, Style
from bot.views.markup import Markup, bold, dotted, join, shortened, small
from bot.views.montage.challenges import challenge_line, in_detail
from bot.views.montage.controls import (
    Direct,
    JoinMontage,
    ListFeatures,
    Move,
    Order,
    ShowDetails,
    ShowRecap,
    TakeFeature,
    TakeTurn,
)
from bot.views.montage.results import (
    favour_text,
    pending_list,
    ruling_row,
    waiting_line,
)
from bot.views.party import tokens_and_malice
from bot.views.wording import Say

_COLOURS = {
    None: 0xE0A83C,
    Outcome.TOTAL_SUCCESS: 0x3BA55C,
    Outcome.PARTIAL_SUCCESS: 0xF0B232,
    Outcome.TOTAL_FAILURE: 0xDA373C,
}
_OFFERS_SHOWN = 5
_LONGEST_BAR = 10


def board(table: PublicTable, say: Say) -> Panel | None:
    montage = table.montage
    if montage is None or montage.phase is Phase.CANCELLED:
        return None
    director = Button(say.plain("button-director"), OpenScreen(Board.MONTAGE))
    last = [*details_button(montage, say), director]
    blocks: list[Block] = [dotted(title_of(montage, say), montage.section)]
    if montage.phase is Phase.GATHERING:
        blocks += _gathering(table, montage, say, last)
    else:
        blocks.append(join(" ", [round_line(montage, say), _bar(montage)]))
        blocks.append(tally(montage.successes, montage.failures, montage.limits, say))
        if montage.outcome:
            blocks += [
                outcome_line(montage, say),
                tokens_and_malice(table.ledger.hero_tokens, table.ledger.malice, say),
                offer_row(montage.offers, montage, say),
                [recap_button(montage, say), director],
            ]
        else:
            blocks += _in_play(table, montage, say, last)
    return Panel(blocks, _COLOURS[montage.outcome])


def title_of(montage: PublicMontage, say: Say) -> Markup:
    return bold(montage.title or say("montage-untitled"))


def round_line(montage: PublicMontage, say: Say) -> Markup:
    key = "round-of" if montage.rounds else "round"
    return say(key, round=montage.round, rounds=montage.rounds)


def details_button(montage: PublicMontage, say: Say) -> list[Button]:
    button = Button(say.plain("montage-button-details"), ShowDetails())
    return [button] if montage.challenges else []


def recap_button(montage: PublicMontage, say: Say) -> Button:
    return Button(say.plain("button-recap"), ShowRecap(montage=montage.id))


def details(montage: PublicMontage, say: Say) -> Message:
    lines = [*in_detail(montage.challenges, say)] or [say("no-challenges")]
    return Message(
        lines, [[recap_button(montage, say), Button(say.plain("button-play"), OpenPlay())]]
    )


def tally(successes: int, failures: int, limits: Limits | None, say: Say) -> Markup:
    if limits is None:
        return say("tally", successes=successes, failures=failures)
    return say(
        "tally",
        successes=f"{successes}/{limits.successes}",
        failures=f"{failures}/{limits.failures}",
    )


def outcome_line(montage: PublicMontage, say: Say) -> Markup:
    assert montage.outcome is not None
    return dotted(bold(say.name(montage.outcome)), say("ledger-victories", count=montage.victories))


def order_button(
    order: Order, montage: PublicMontage, say: Say, style: Style = Style.PLAIN, label: str = ""
) -> Button:
    return Button(
        say.plain(label) if label else say.label(order), Direct(order, montage.round_serial), style
    )


def _bar(montage: PublicMontage) -> Markup:
    """Left out once it would wrap on a phone: the numbers below it say the same."""
    limits = montage.limits or Limits(0, 0)
    won = ("🟩" * montage.successes).ljust(limits.successes, "⬜")
    lost = ("🟥" * montage.failures).ljust(limits.failures, "⬜")
    return join(" ", [won, lost] if len(won + lost) <= _LONGEST_BAR else [])


def _gathering(
    table: PublicTable, montage: PublicMontage, say: Say, last: list[Button]
) -> Iterator[Block]:
    names = [hero.name for hero in table.party if not hero.away]
    yield say("gathering", names=say.listing(names), count=len(names))
    yield challenge_line(montage.challenges, say)
    yield from favour_lines(montage, say)
    join_button = Button(say.plain("button-join"), JoinMontage(), Style.PRIMARY)
    yield [join_button, *last[:-1], begin_button(montage, say), last[-1]]


def begin_button(montage: PublicMontage, say: Say) -> Button:
    return order_button(Order.RESUME, montage, say, Style.GOOD, "button-begin")


def _in_play(
    table: PublicTable, montage: PublicMontage, say: Say, last: list[Button]
) -> Iterator[Block]:
    if montage.phase is Phase.PAUSED:
        yield say("board-paused")
    elif montage.out_of_rounds:
        yield say("board-out-of-rounds")
    yield to_act_line(montage, say)
    if montage.passed:
        yield small(say("board-passed", names=say.listing(montage.passed, most=300)))
    yield challenge_line(montage.challenges, say)
    yield tokens_and_malice(table.ledger.hero_tokens, table.ledger.malice, say)
    yield pending_list(montage.pending, say, montage.calls)
    yield from favour_lines(montage, say)
    yield from lapsing_lines(montage.offers, say)
    offers = offer_row(montage.offers, montage, say)
    if montage.phase is Phase.PAUSED:
        collect = [Button(say.plain("button-collect"), TakeMalice())] if table.ledger.malice else []
        yield from [offers, [order_button(Order.RESUME, montage, say, Style.PRIMARY), *collect]]
    elif montage.out_of_rounds:
        yield from [offers, last_round_buttons(montage, say)]
    else:
        yield from [move_buttons(TakeTurn(Move.TEST, montage.round_serial), say), offers]
    yield last
    yield from ruling(montage, say)


def to_act_line(montage: PublicMontage, say: Say) -> Markup:
    names = (name if left == 1 else f"{name} ×{left}" for name, left in montage.to_act)
    return say("still-to-act", names=say.listing(names, most=600)) if montage.to_act else Markup()


def favour_lines(montage: PublicMontage, say: Say) -> list[Markup]:
    favours = say.listing((favour_text(one, say) for one in montage.favours), " · ", 400)
    return [say("favours", list=favours)] if favours else []


def lapsing_lines(offers: Sequence[Offer], say: Say) -> Iterator[Markup]:
    """Nothing waits for these offers, and another hero's turn can end them."""
    lapsing: dict[str, dict[str, None]] = {}
    for one in offers:
        if one.feature in (TEAMWORK, IT_WAS_FORETOLD, TEAM_LEADER):
            lasts = one.feature == TEAMWORK and not one.overdue
            key = "lapses-with-round" if lasts else "lapses-with-turn"
            lapsing.setdefault(key, {})[say.term(one.feature)] = None
    for key, features in lapsing.items():
        yield small(say(key, features=say.listing(features)))


def offer_row(offers: Sequence[Offer], montage: PublicMontage, say: Say) -> list[Button]:
    buttons = [offer_button(offer, montage, say) for offer in offers]
    if len(buttons) <= _OFFERS_SHOWN:
        return buttons
    return [*buttons[: _OFFERS_SHOWN - 1], Button(say.plain("button-features"), ListFeatures())]


def offer_button(offer: Offer, montage: PublicMontage, say: Say) -> Button:
    move = Move.ASSIST if offer.assist else Move.TEST
    # Two long names would push the feature out of a label.
    names = {"hero": shortened(offer.hero.name, 20), "feature": say.term(offer.feature)}
    control: Control = TakeFeature(name_key(offer.feature), offer.hero.id, montage.round_serial)
    if offer.feature in (TEAMWORK, IT_WAS_FORETOLD):
        control = TakeTurn(move, montage.round_serial, offer.hero.id, offer.deeds)
        label = say.plain(f"button-free-{move}", **names)
    elif offer.roll:
        control = control.but(action=offer.roll.id)
        label = say.plain("button-raise", ally=shortened(offer.roll.hero.name, 20), **names)
    else:
        label = say.plain("button-feature", **names)
    return Button(label, control, Style.GOOD)


def move_buttons(turn: TakeTurn, say: Say) -> list[Button]:
    return [
        Button(
            say.label(move),
            turn.but(move=move),
            Style.PRIMARY if move is Move.TEST else Style.PLAIN,
        )
        for move in Move
    ]


def last_round_buttons(montage: PublicMontage, say: Say) -> list[Button]:
    return [
        order_button(Order.CALL_TIME, montage, say, Style.PRIMARY),
        order_button(Order.NEXT_ROUND, montage, say, label="button-one-more-round"),
    ]


def ruling(montage: PublicMontage, say: Say) -> Iterator[Block]:
    """One at a time, in the order in which they count."""
    for deed in montage.waiting[:1]:
        yield waiting_line(deed, say)
        yield ruling_row(deed, say)
