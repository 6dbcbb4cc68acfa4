"""Each part of a place's text as the GM sees it, and how those fill the leaves of its page."""

from collections.abc import Iterator, Sequence

from bot.imports.adventures.writing import task_check
from bot.rules.adventure.running import is_passive, was_told, worked_out
from bot.rules.adventure.writeup import (
    HiddenTask,
    Note,
    Part,
    Passage,
    RandomTable,
    Stats,
    Writeup,
    checks_of,
    mark_of,
)
from bot.rules.checks.events import PassiveScore
from bot.rules.fifth.prose import Prepared
from bot.rules.play import Stale
from bot.rules.table import Table
from bot.rules.taps import last_mark
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import SAVES
from bot.rules.values import Board, Value
from bot.views.adventure.controls import (
    AtPart,
    CallOtherwise,
    Look,
    OpenCheck,
    Use,
    UsePart,
    WriteTelling,
)
from bot.views.exploration.lists import numbered_lines
from bot.views.layout import Block, Button, Pictures, Style
from bot.views.markup import Markup, bold, dotted, escape, join, quoted, shortened, small, width
from bot.views.wording import Say

_TEXT_ON_A_LEAF = 2400
_COMPONENTS_ON_A_LEAF = 20
"""Of Discord's 40. The rest are for the heading and the ways on."""
_CHECK_TEXT, _PASSIVE_TEXT = 100, 400
_LINES_TOGETHER = 1000
_TOLD_SHOWN = 160


class Piece(Value):
    """What is not split between leaves. Its size does not depend on the state of the game."""

    at: int
    text: Markup = Markup("")
    check: int = 0
    """As in `AtPart`."""
    buttons: int = 0
    """At most, beside the row and the text that they need."""
    room: int = 0
    """For the lines that are worked out when it is shown."""


def found(writeup: Writeup, tap: AtPart) -> tuple[int, Part]:
    parts = writeup.parts
    for at in (tap.at, *range(len(parts))):
        if 0 <= at < len(parts) and mark_of(parts[at]) == tap.mark:
            return at, parts[at]
    raise Stale(Board.TIME)


def found_check(writeup: Writeup, tap: AtPart) -> Prepared:
    checks = checks_of(found(writeup, tap)[1])
    if not 0 < tap.check <= len(checks):
        raise Stale(Board.TIME)
    return checks[tap.check - 1]


def leaves_of(writeup: Writeup, say: Say) -> list[list[Piece]]:
    """A paragraph and its checks share a leaf, if any leaf can hold them."""
    leaves: list[list[Piece]] = [[]]
    for at, part in enumerate(writeup.parts):
        own = [*_pieces(at, part, say)]
        for run in [own] if _fit(own) else ([one] for one in own):
            if leaves[-1] and not _fit([*leaves[-1], *run]):
                leaves.append([])
            leaves[-1] += run
    return leaves


def _fit(pieces: Sequence[Piece]) -> bool:
    text = sum(width(one.text) + one.room + 1 for one in pieces)
    components = sum(one.buttons + 2 for one in pieces if one.buttons)
    return text <= _TEXT_ON_A_LEAF and components <= _COMPONENTS_ON_A_LEAF


def _pieces(at: int, part: Part, say: Say) -> Iterator[Piece]:
    match part:
        case Note():
            lead, rest = part.text[: part.lead], part.text[part.lead :]
            yield Piece(at, join("", [bold(lead) if lead else None, rest]))
        case Passage():
            yield Piece(at, quoted(part.text), buttons=2 + bool(part.pictures))
        case Stats():
            lines = [small(one) for one in part.text.splitlines() if one]
            yield from (Piece(at, one) for one in _together(lines))
        case RandomTable():
            *first, last = _together([*numbered_lines(part.rows, say)])
            yield from (Piece(at, one) for one in first)
            yield Piece(at, last, buttons=1)
        case HiddenTask():
            yield Piece(at, task_line(part, say), buttons=1)
    for number, check in enumerate(checks_of(part), 1):
        passive = is_passive(check)
        yield Piece(
            at, check=number, buttons=3 + passive, room=_PASSIVE_TEXT if passive else _CHECK_TEXT
        )


def task_line(task: HiddenTask, say: Say) -> Markup:
    terms = [say("hidden-task.actions", count=task.actions), task_check(task, say.language)]
    terms += [say("task-noisy")] if task.noisy else []
    return say("hidden-task", name=task.name, terms=join(", ", terms))


def _together(lines: Sequence[Markup]) -> list[Markup]:
    runs: list[Markup] = []
    for line in lines:
        if runs and len(runs[-1]) + len(line) < _LINES_TOGETHER:
            line = join("\n", [runs.pop(), line])
        runs.append(line)
    return runs


def blocks_of(table: Table, key: int, writeup: Writeup, piece: Piece, say: Say) -> Iterator[Block]:
    part = writeup.parts[piece.at]
    tap = UsePart(key, piece.at, mark_of(part), piece.check, after=last_mark(table.counted))
    if piece.check:
        yield from _check(table, checks_of(part)[piece.check - 1], tap, say)
        return
    yield piece.text
    if isinstance(part, Passage):
        yield from [Pictures(part.pictures)] if part.pictures else []
        told = was_told(table, part.text, part.pictures)
        read = _button("read" if part.text else "show", tap, say, Style.PRIMARY)
        yield (
            [_button("again", telling(tap), say)]
            if told
            else [read, _button("edit", telling(tap), say)]
        )
    elif isinstance(part, HiddenTask):
        offered = any(fold(one.name) == fold(part.name) for one in table.exploration.extended)
        button = _button("offered" if offered else "offer", tap.but(use=Use.OFFER), say)
        yield [button.but(disabled=offered)]
    elif piece.buttons:
        yield [_button("roll", tap.but(use=Use.ROLL), say)]


def _button(name: str, control: AtPart, say: Say, style: Style = Style.PLAIN) -> Button:
    return Button(say.plain(f"place-button.{name}"), control, style)


def telling(tap: AtPart) -> WriteTelling:
    return WriteTelling(tap.place, tap.at, tap.mark, tap.check)


def other_skill(tap: AtPart) -> CallOtherwise:
    return CallOtherwise(tap.place, tap.at, tap.mark, tap.check)


def check_card(tap: AtPart, look: Look) -> OpenCheck:
    return OpenCheck(tap.place, tap.at, tap.mark, tap.check, look)


def check_name(check: Prepared, say: Say) -> Markup:
    names = dict.fromkeys(
        join(" + ", map(say.term, filter(None, (one.term, one.tool)))) for one in check.ways
    )
    return dotted(say.listing(names, " / ", most=70), say("check-dc", dc=check.dc))


def may_be_passive(check: Prepared) -> bool:
    return any(one.term not in SAVES.terms for one in check.ways)


def _check(table: Table, check: Prepared, tap: UsePart, say: Say) -> Iterator[Block]:
    name = bold(check_name(check, say))
    call, passively = tap.but(use=Use.CALL), check_card(tap, Look.PASSIVE)
    if not check.ways:
        yield join(" ", ["🎲", name])
        yield [_button("skill", other_skill(tap), say)]
    elif not is_passive(check):
        yield join(" ", ["🎲", name])
        row = [_button("all", call, say), _button("one", check_card(tap, Look.WHO), say)]
        yield [*row, *[_button("passively", passively, say)] * may_be_passive(check)]
    else:
        scores = worked_out(table, check)
        yield join(" ", ["👁️", name, "·", verdict(scores, say)])
        offered = (
            check.told and any(one.passed for one in scores) and len(check.told) <= _TOLD_SHOWN
        )
        yield from (
            [small(say("place-check.told", text=" ".join(check.told.split())))] if offered else []
        )
        rolled = [] if all(one.passive for one in check.ways) else [_button("call", call, say)]
        yield [
            *(giving(table, check, tap, say) if offered else []),
            *rolled,
            _button("more", passively, say),
        ]


def giving(table: Table, check: Prepared, tap: AtPart, say: Say) -> list[Button]:
    """Only beside the text that they would give."""
    if was_told(table, check.told):
        return [_button("told", telling(tap), say)]
    use = UsePart(tap.place, tap.at, tap.mark, tap.check, after=last_mark(table.counted))
    return [
        _button("whisper", use.but(use=Use.WHISPER), say, Style.PRIMARY),
        _button("tell", use.but(use=Use.TELL), say),
    ]


def verdict(scores: Sequence[PassiveScore], say: Say) -> Markup:
    """Whoever has no score is named, and not counted as having missed it."""
    if not scores:
        return say("place-check.no-party")
    passed = say.listing((shortened(one.name, 20) for one in scores if one.passed), most=60)
    unknown = say.listing(
        (shortened(one.name, 20) for one in scores if one.passed is None), most=40
    )
    sure = Markup(f"✅ {escape(passed)}") if passed else say("place-check.nobody")
    judged = any(one.passed is not None for one in scores)
    return dotted(
        sure if judged else None, say("place-check.unknown", names=unknown) if unknown else None
    )
