"""The lines of a place that set something: its die, an event, a hidden task."""

import re
from contextlib import suppress

from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.adventure.keys import WORDS
from bot.rules.adventure.writeup import HiddenTask
from bot.rules.caps import NAME, TITLE
from bot.rules.exploration.state import (
    EVENT_HOUR,
    EVENT_TEXT,
    REPEAT,
    TASK_ACTIONS,
    Die,
    Event,
    Place,
    PreparedEvent,
)
from bot.rules.fifth.prose import checks_in
from bot.rules.fifth.terms import read_check, read_tool
from bot.rules.typed.names import fold
from bot.rules.typed.reading import read_duration
from bot.rules.typed.vocabulary import DIE_LETTER
from bot.rules.values import Refusal


def _line(pattern: str) -> re.Pattern[str]:
    """`{hour}` stands for any spelling of that word."""
    words = re.sub(r"\{([a-z ]+)\}", lambda word: WORDS.pattern(word[1]), pattern)
    return re.compile(words, re.IGNORECASE | re.DOTALL)


_THEN = r" ?(?::|[.—–-](?= ))\s*"
_YES = r"(?: ?: ?{yes})?\.?"
_DIE = _line(rf"{{die}} ?: ?1?{DIE_LETTER}([0-9]{{1,3}})\.?")
_ON_ENTRY = _line(rf"{{roll on entry}}{_YES}")
_KNOWN = _line(rf"{{known}}{_YES}")
_EVENT = _line(
    r"(?P<deadline>{deadline}[,:]? \(?)?(?:{hour} (?P<hour>[0-9]{1,6})\)?,? ?)?"
    r"(?P<repeats>\(?{every} (?:(?P<every>[0-9]{1,4}) ?)?(?:{hours}|{hour})\)?)?"
    + _THEN
    + r"(?P<text>\S.*)"
)
_TASK = _line(r"{task} ?: ?(.{1,100}?) ?\(((?:[^()]|\([^()]*\)){1,200})\)\.?\s*(.*)")
_ACTIONS = _line(r"([0-9]{1,3}) ?{actions}")
_NOISY = _line("{noisy}")
_PASSAGE = _line(r"{passage} ?(?::\s*(.*))?")
_PASSAGE_LABELS = _line(r"(?:{passage} ?(?::\s*|\n\s*))*")
_ASIDE = _line(r"(?:^|(?<=\n)|(?<=[.!?…] ))\(?{aside} ?(?::|\n)")
_SPOILER = re.compile(r" ?\|\|(.+?)\|\|", re.DOTALL)
_LATER = _line(
    r"(?P<after>{after} )?(?P<time>(?:\S{1,12} ){0,3}?\S{0,4}?(?:{hours}|{hour}))"
    r"(?P<ended>(?: {later})?(?: ?[:,.—–-])?) (?P<text>\S.*)"
)


class LineKeptAsNote(Remark):
    line: int
    text: str


class Unreadable(Exception):
    """The line is meant to set something, and cannot."""


def with_term(place: Place, line: str) -> Place | None:
    """None if the line says nothing of the place."""
    if found := _DIE.fullmatch(line):
        if f"d{found[1]}" not in tuple(Die):
            raise Unreadable
        return place.but(die=Die(f"d{found[1]}"))
    if _ON_ENTRY.fullmatch(line):
        return place.but(roll_on_entry=True)
    return place.but(known=True) if _KNOWN.fullmatch(line) else None


def event_line(line: str) -> re.Match[str] | None:
    found = _EVENT.fullmatch(line)
    return found if found and (found["hour"] or found["repeats"]) else None


def event_in(line: str, remarks: Remarks) -> PreparedEvent | None:
    if not (found := event_line(line)):
        return None
    repeat = int(found["every"] or 1) if found["repeats"] else 0
    hour = int(found["hour"] or repeat)
    if EVENT_HOUR.clamp(hour) != hour or repeat > REPEAT.most:
        raise Unreadable
    event = Event(hour, remarks.shorten(found["text"], EVENT_TEXT), repeat)
    return PreparedEvent(event, deadline=bool(found["deadline"]))


def event_on_a_timeline(line: str, remarks: Remarks) -> PreparedEvent | None:
    """`After two hours, …`, which anywhere else is as likely to count from a sip of poison."""
    found = _LATER.fullmatch(line)
    if not (found and (found["after"] or found["ended"])) or event_line(line):
        return None
    rest = found["text"].split(" ")
    longer = (" ".join([found["time"], *rest[:count]]).rstrip(":,.") for count in (1, 2, 3))
    hour, minutes = divmod(_minutes_in(found["time"]), 60)
    if minutes or not hour or (not found["ended"] and any(map(_minutes_in, longer))):
        return None
    text = remarks.shorten(found["text"][0].upper() + found["text"][1:], EVENT_TEXT)
    return PreparedEvent(Event(hour, text))


def _minutes_in(text: str) -> int:
    try:
        return read_duration(text)
    except Refusal:
        return 0


def task_in(line: str) -> tuple[HiddenTask, str] | None:
    """With whatever follows it on the line."""
    if not (found := _TASK.fullmatch(line)):
        return None
    terms = [one.strip() for one in re.split("[,;]", found[2])]
    counts = [int(count[1]) for one in terms if (count := _ACTIONS.fullmatch(one))]
    if len(counts) != 1 or TASK_ACTIONS.clamp(counts[0]) != counts[0] or len(found[1]) > NAME.most:
        raise Unreadable
    check = " ".join(one for one in terms if not (_ACTIONS.fullmatch(one) or _NOISY.fullmatch(one)))
    noisy = any(map(_NOISY.fullmatch, terms))
    return HiddenTask(found[1], counts[0], _task_check(check) if check else "", noisy), found[3]


def _task_check(text: str) -> str:
    """A check with its DC, or else a tool."""
    with suppress(Refusal):
        if (asked := read_check(text, ())).dc and not asked.passive:
            return TITLE.text(asked.written)
    for check in checks_in(text):
        if len(check.ways) == 1 and not check.ways[0].passive:
            return check.ways[0].but(dc=check.dc).written
    with suppress(Refusal):
        if not any(map(str.isdigit, text)) and (tool := read_tool(text, ())):
            return tool
    raise Unreadable


def passage_in(text: str) -> str | None:
    """What follows `Description:`, which is empty if the passage is the next paragraph."""
    found = _PASSAGE.fullmatch(text)
    return (found[1] or "") if found else None


def aloud_and_aside(passage: str) -> tuple[str, str]:
    """Its spoilers, and all from a label such as `GM:` onwards, are not for the players."""
    aside = _ASIDE.search(passage)
    cut = aside.start() if aside else len(passage)
    aloud, spoilers = _SPOILER.sub("", passage[:cut]).strip(), _SPOILER.findall(passage, 0, cut)
    return _PASSAGE_LABELS.sub("", aloud, 1), "\n".join([*spoilers, passage[cut:]])


def is_hour_column(header: str) -> bool:
    return fold(header) in (*WORDS["hour"], *WORDS["hours"])


def kept_as_note(line: int, text: str) -> Remark:
    return LineKeptAsNote(line, excerpt(text))
