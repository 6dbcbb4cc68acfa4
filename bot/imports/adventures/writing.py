"""A table's prep as Markdown that imports to the same prep."""

import re
from collections.abc import Iterator, Sequence

from bot.imports.adventures.montages import write_plan
from bot.imports.adventures.parts import BULLET
from bot.imports.adventures.reading import read_jotting
from bot.imports.lists.tables import write_table
from bot.imports.markdown import VERBATIM, escaped
from bot.rules.adventure.importing import Adventure, Jotting
from bot.rules.adventure.keys import HEADINGS, WORDS
from bot.rules.adventure.writeup import HiddenTask, Note, Part, Passage, RandomTable, Stats
from bot.rules.exploration.state import Place, PreparedEvent
from bot.rules.fifth.terms import read_check
from bot.rules.typed.vocabulary import spell
from bot.rules.values import Language, Term

_MARKER = re.compile(rf"{BULLET}|[0-9]{{1,9}}\. ")
_TOP = 2
"""The level of the outermost headings under the title."""


def write_adventure(adventure: Adventure, language: Language) -> str:
    blocks = [f"# {HEADINGS.shown('title', language)}"]
    if adventure.complications:
        blocks += [
            _heading(0, HEADINGS.shown("complications", language)),
            write_table(adventure.complications, language),
        ]
    if adventure.events:
        blocks.append(_heading(0, HEADINGS.shown("events", language)))
        blocks += (_event(one, language) for one in adventure.events)
    blocks += _places(adventure, language)
    blocks += (write_plan(plan, language).strip() for plan in adventure.plans)
    return "\n\n".join(blocks) + "\n"


def write_parts(parts: Sequence[Part], language: Language) -> str:
    """If a note would be taken for something else, all of them are marked as only notes."""
    blocks = [_part(one, language) for one in parts]
    if read_jotting("\n\n".join(blocks))[0] != Jotting(tuple(parts)):
        pairs = zip(parts, blocks, strict=True)
        blocks = [_boxed(VERBATIM, text) if isinstance(one, Note) else text for one, text in pairs]
    return "\n\n".join(blocks)


def _boxed(kind: str, text: str) -> str:
    return f'<div class="{kind}">\n\n{text}\n\n</div>'


def _heading(depth: int, text: str) -> str:
    return f"{'#' * (_TOP + depth)} {text}"


def _places(adventure: Adventure, language: Language) -> Iterator[str]:
    """A heading with nothing under it only groups, so a parent may be opened a second time."""
    opened: Sequence[str] = ()
    section = HEADINGS.shown("section", language)
    for place in adventure.places:
        path = place.path
        shared = next(
            (at for at, one in enumerate(path) if opened[at : at + 1] != (one,)), len(path)
        )
        yield from (
            _heading(at, f"{section}: {escaped(path[at])}") for at in range(shared, len(path))
        )
        yield _heading(len(path), f"{HEADINGS.shown('place', language)}: {escaped(place.name)}")
        opened = (*path, place.name)
        yield from _terms(place, language)
        yield from filter(None, [write_parts(adventure.writeup_of(place).parts, language)])


def _terms(place: Place, language: Language) -> Iterator[str]:
    if place.known:
        yield WORDS.shown("known", language)
    if place.die:
        yield f"{WORDS.shown('die', language)}: {place.die}"
    if place.roll_on_entry:
        yield WORDS.shown("roll on entry", language)
    if place.complications:
        yield f"**{HEADINGS.shown('complications', language)}**"
        yield write_table(place.complications, language)


def _event(prepared: PreparedEvent, language: Language) -> str:
    event, hour = prepared.event, WORDS.shown("hour", language)
    when = [f"{hour} {event.hour}"]
    if prepared.deadline:
        when = [WORDS.shown("deadline", language), when[0].lower()]
    if event.repeat:
        when.append(
            f"{WORDS.shown('every', language)} {event.repeat} {WORDS.shown('hours', language)}"
        )
    return f"{', '.join(when)}: {escaped(event.text)}"


def _part(part: Part, language: Language) -> str:
    match part:
        case Note():
            return _note(part)
        case Passage():
            paragraphs = [_lines(one) for one in part.text.split("\n\n") if one]
            paragraphs += (f"![](<{escaped(one)}>)" for one in part.pictures)
            return "\n".join(f"> {line}".lstrip() for line in "\n\n".join(paragraphs).split("\n"))
        case Stats():
            return _boxed("statblock", _lines(part.text))
        case RandomTable():
            return write_table(part.rows, language, HEADINGS.shown("table", language))
    return _task(part, language)


def _lines(text: str) -> str:
    lines = text.split("\n")
    return "  \n".join(map(escaped, lines)) if all(lines) else escaped(text)


def _note(note: Note) -> str:
    marker = _MARKER.match(note.text)
    start = marker.end() if marker and not 0 < note.lead <= marker.end() else 0
    opening = note.text[:start].replace(BULLET, "- ")
    if not note.lead:
        return opening + _lines(note.text[start:])
    lead, rest = note.text[start : note.lead], note.text[note.lead :]
    return f"{opening}**{escaped(lead)}**{escaped(rest)}"


def _task(task: HiddenTask, language: Language) -> str:
    terms = [f"{task.actions} {WORDS.shown('actions', language)}"]
    terms += [task_check(task, language)] if task.check else []
    terms += [WORDS.shown("noisy", language)] if task.noisy else []
    return f"{WORDS.shown('task', language)}: {escaped(task.name)} ({escaped(', '.join(terms))})"


def task_check(task: HiddenTask, language: Language) -> str:
    if task.is_rolled:
        return read_check(task.check, (), on_trust=True).written_in(language)
    return spell(Term(task.check), language)
