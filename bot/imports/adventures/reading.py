"""A GM's notes in Markdown, as places, lists, events and plans."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from bot.imports.adventures.montages import read_montages
from bot.imports.adventures.outline import Section, labels, outline
from bot.imports.adventures.parts import Text, pieces, stat_block_at
from bot.imports.documents import is_json, read_text
from bot.imports.markdown import Block, Shape, read_markdown
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.imports.text import NotText
from bot.imports.workbook import is_workbook
from bot.rules.adventure.importing import Adventure, Jotting, distinct_events, subheadings, without
from bot.rules.adventure.keys import HEADINGS, key_in
from bot.rules.adventure.writeup import (
    ALL_CHECKS,
    FILE_TABLES,
    HiddenTask,
    Note,
    Passage,
    RandomTable,
    Writeup,
    checks_within_limit,
    heading_note,
    written,
)
from bot.rules.caps import NAME, TITLE
from bot.rules.exploration.state import (
    ALL_COMPLICATIONS,
    PLACE_DEPTH,
    PLACE_TEXT,
    PLACES,
    Place,
)
from bot.rules.montage.plan import PLANS
from bot.rules.typed.names import fold
from bot.rules.values import Language, Refusal, Value

_MOST_HEADINGS = 10 * PLACES.most
_MANY_HEADINGS = 100
_STATS_BEGIN_WITHIN = 3
_SHORTEST_OWN_NAME = 25


class NotMarkdown(Refusal):
    """A PDF, a word processor's file or a picture."""


class JsonIsNoAdventure(Refusal):
    pass


class NotAnAdventure(Refusal):
    pass


class PlaceTooLong(Refusal):
    name: str
    most: int = PLACE_TEXT.most


class SubheadingsJoined(Remark):
    count: int
    most: int = PLACES.most


class NamesToldApart(Remark):
    names: tuple[str, ...]


class ChecksWithoutSkill(Remark):
    count: int
    places: tuple[str, ...]


class NoListUnder(Remark):
    heading: str


class NoChecksFound(Remark):
    pass


class ReadAdventure(Value):
    title: str
    adventure: Adventure
    checks: Mapping[str, int]
    """How many each place has, by its name."""
    remarks: tuple[Remark, ...]


def read_adventure(data: bytes, language: Language) -> ReadAdventure:
    """`language` names the text that stands above every heading."""
    remarks = Remarks()
    try:
        if is_workbook(data):
            raise NotMarkdown
        text = read_text(data, remarks)
    except NotText:
        raise NotMarkdown from None
    if is_json(text):
        raise JsonIsNoAdventure
    document = read_markdown(text)
    FILE_TABLES.count(sum(one.shape is Shape.TABLE for one in document.blocks))
    montages = read_montages(document.blocks, remarks)
    taken = {at for _, used in montages for at in used}
    sections = outline(one for at, one in enumerate(document.blocks) if at not in taken)
    if len(sections) > _MOST_HEADINGS:
        PLACES.count(len(sections))
    title = excerpt(sections[0].name or document.title, TITLE.most)
    sections[0].name = title or HEADINGS.shown("general", language)
    plans = {fold(plan.title): plan for plan, _ in montages}
    adventure = _within_limits(_gathered(sections, remarks).but(plans=(*plans.values(),)), remarks)
    checks = _count_checks(adventure, remarks)
    if not _is_adventure(adventure, sections, checks):
        raise NotAnAdventure
    return ReadAdventure(title, adventure, checks, remarks.all())


def whole_adventure(data: bytes, language: Language) -> ReadAdventure | None:
    """For a file that may as well be a list, or a page of lists: it has rooms or a montage."""
    try:
        read = read_adventure(data, language)
    except (NotMarkdown, JsonIsNoAdventure, NotAnAdventure):
        return None
    except Refusal:
        if data.count(b"\n#") < _MANY_HEADINGS:  # A long list is past an adventure's limits too.
            return None
        raise
    adventure, signs = read.adventure, 0
    for place in adventure.places:
        parts = adventure.writeup_of(place).parts
        to_run = read.checks[place.name] or any(
            isinstance(one, Passage | HiddenTask) for one in parts
        )
        signs += bool(key_in(place.name)) + bool(to_run)
    return read if signs > 1 or adventure.plans else None


def read_jotting(text: str) -> tuple[Jotting, tuple[Remark, ...]]:
    """What was typed as the text of one place."""
    remarks = Remarks()
    read = Text(remarks)
    read.read(read_markdown(text).blocks)
    return Jotting(tuple(read.parts), read.terms, tuple(read.events)), remarks.all()


def _gathered(sections: Sequence[Section], remarks: Remarks) -> Adventure:
    texts = _texts(sections, remarks)
    top = texts[sections[0]]
    listed, top.terms = top.listed, top.terms.but(complications=())
    # A numbered room may have all its text under subheadings.
    divided = {one.parent for one in sections if not (one.stated or key_in(one.name))}
    placed = [
        one
        for one in sections
        if one.is_place or not texts[one].is_blank or (one in divided and key_in(one.name))
    ]
    names, places, writeups = _names(placed, remarks), list[Place](), dict[str, Writeup]()
    for section in placed:
        whole = map(Note, pieces(section.name) if len(section.name) > NAME.most else ())
        writeup = Writeup((*whole, *texts[section].parts))
        if writeup.length > PLACE_TEXT.most:
            raise PlaceTooLong(names[section])
        parents = [names.get(one) or excerpt(one.name) for one in section.ancestors()]
        path = tuple(reversed(parents[: PLACE_DEPTH.most]))
        places.append(written(texts[section].terms.but(name=names[section], path=path), writeup))
        writeups |= {places[-1].writeup: writeup} if writeup.parts else {}
    events = distinct_events(one for text in texts.values() for one in text.events)
    return Adventure(tuple(places), writeups, listed, events)


def _texts(sections: Sequence[Section], remarks: Remarks) -> dict[Section, Text]:
    texts = {section: Text(remarks) for section in sections}
    home: Section | None = None  # Of the creature whose stat block has just been read.
    for section in sections:
        if not (home and fold(section.name) in HEADINGS["deeds"] and not section.stated):
            home = next(section.ancestors(), section) if _is_creature(section) else None
        if home:
            texts[home].stats([Block(Shape.PARAGRAPH, 0, section.name), *section.blocks])
        elif (above := _list_above(section)) is None or not _read_list(section, above, texts):
            texts[section].read(section.blocks, "" if section.stated else section.name)
    _lift_general_lists(sections, texts)
    for section in sections:
        if section.holds_complications and texts[section].parts and not texts[section].listed:
            remarks.add(NoListUnder(excerpt(section.name)))
    return texts


def _is_creature(section: Section) -> bool:
    """Its stat block comes first, after at most a line on its kind."""
    if section.stated or key_in(section.name) or not section.parent:
        return False
    first = section.blocks[: 2 * _STATS_BEGIN_WITHIN]
    first = [one for one in first if one.box is None and one.shape is not Shape.CODE]
    at = stat_block_at(first)
    if at is None or at >= _STATS_BEGIN_WITHIN:
        return False
    return all(len(one.text) <= TITLE.most for one in first[:at])


def _list_above(section: Section) -> Section | None:
    """The heading of complications that it is, or is a part of, as Night may be."""
    if section.stated or key_in(section.name):
        return None
    return next((one for one in (section, section.parent) if one and one.holds_complications), None)


def _read_list(section: Section, above: Section, texts: Mapping[Section, Text]) -> bool:
    """Into the place above the list's heading. Prose about the whole table's list stays apart."""
    assert above.parent is not None
    owner = texts[above.parent]
    if section is not above and not any(one.shape is Shape.TABLE for one in section.blocks):
        return False
    before = len(owner.parts)
    if not owner.complications(section.blocks, section.name):
        return False
    prose, owner.parts[before:] = owner.parts[before:], []
    if above.parent.parent and prose:
        owner.parts += [heading_note(excerpt(section.name)), *prose]
    else:
        texts[section].parts += prose
        section.holds_complications = False
    return True


def _lift_general_lists(sections: Sequence[Section], texts: Mapping[Section, Text]) -> None:
    """A list in an introduction or an appendix is for the rooms, which are not under it."""
    around_rooms = {above for one in sections if key_in(one.name) for above in one.ancestors()}
    for section in reversed(sections):
        ours, parent = texts[section], section.parent
        if not (parent and ours.listed) or section.stated or section in around_rooms:
            continue
        general = section.holds_complications or labels("general", section.name)
        if general and not (key_in(section.name) or texts[parent].listed):
            texts[parent].terms = texts[parent].terms.but(complications=ours.listed)
            ours.terms = ours.terms.but(complications=())
            section.holds_complications = False


def _names(sections: Sequence[Section], remarks: Remarks) -> dict[Section, str]:
    """Those that repeat are told apart by the nearest heading above that differs, or by number."""
    alike: defaultdict[str, list[Section]] = defaultdict(list)
    for section in sections:
        alike[fold(excerpt(section.name))].append(section)
    names = {group[0]: excerpt(group[0].name) for group in alike.values() if len(group) == 1}
    taken = set(map(fold, names.values()))
    repeated = [group for group in alike.values() if len(group) > 1]
    for group in repeated:
        above = [[one.name for one in section.ancestors()] for section in group]
        levels = ([" ".join(one[up : up + 1]) for one in above] for up in range(PLACE_DEPTH.most))
        numbers = count(2)
        for section, parent in zip(group, max(levels, key=lambda one: len({*one})), strict=True):
            name = _qualified(section.name, parent)
            while fold(name) in taken:
                name = _qualified(section.name, str(next(numbers)))
            names[section] = name
            taken.add(fold(name))
    if repeated:
        remarks.add(NamesToldApart(tuple(excerpt(group[0].name) for group in repeated)))
    return names


def _qualified(name: str, by: str) -> str:
    by = excerpt(by, max(NAME.most - len(name), _SHORTEST_OWN_NAME) - len(" ()"))
    return f"{excerpt(name, NAME.most - len(by) - len(' ()'))} ({by})" if by else excerpt(name)


def _within_limits(adventure: Adventure, remarks: Remarks) -> Adventure:
    if len(adventure.places) > PLACES.most and (inner := subheadings(adventure)):
        remarks.add(SubheadingsJoined(len(inner)))
        adventure = without(adventure, inner)
    PLACES.count(len(adventure.places))
    PLANS.count(len(adventure.plans))
    lists: Iterable[Adventure | Place] = (adventure, *adventure.places)
    ALL_COMPLICATIONS.count(sum(len(one.complications) for one in lists))
    return adventure


def _count_checks(adventure: Adventure, remarks: Remarks) -> dict[str, int]:
    counts, bare = dict[str, int](), list[str]()
    for place in adventure.places:
        checks = checks_within_limit(adventure.writeup_of(place))
        counts[place.name] = len(checks)
        ALL_CHECKS.count(sum(counts.values()))
        bare += (place.name for one in checks if not one.ways)
    if bare:
        remarks.add(ChecksWithoutSkill(len(bare), tuple(dict.fromkeys(bare))))
    if len(adventure.places) > 1 and not any(counts.values()):
        remarks.add(NoChecksFound())
    return counts


def _is_adventure(
    adventure: Adventure, sections: Sequence[Section], checks: Mapping[str, int]
) -> bool:
    """Text with no heading is one only if it has something that the bot can run."""
    parts = (part for writeup in adventure.writeups.values() for part in writeup.parts)
    headed = len(sections) > 1 and adventure.places
    prepared = adventure.complications or adventure.events or adventure.plans
    runnable = any(checks.values()) or any(
        isinstance(one, Passage | RandomTable | HiddenTask) for one in parts
    )
    return bool(headed or prepared or runnable)
