"""What a file would bring, before the GM lets it in. And the dungeon that comes with the bot."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from bot.imports.adventures.reading import ReadAdventure, read_adventure
from bot.rules.adventure.importing import places_lost, subheadings
from bot.rules.adventure.writeup import HiddenTask, Passage, RandomTable
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint, fold, name_key
from bot.rules.values import Language, Value
from bot.views.adventure.controls import ConfirmImport, JoinSubheadings, OpenPreview, PickHeading
from bot.views.exploration.controls import Card, OpenCard
from bot.views.exploration.menus import leaf_of
from bot.views.imports import remark_lines
from bot.views.layout import Button, Menu, Message, Option, Style
from bot.views.markup import Markup, bold, dotted, escape, join, shortened, small, struck
from bot.views.wording import Say

_HEADINGS_ON_A_LEAF = 15
_LISTED = 350


class Preview(Value):
    read: ReadAdventure
    upload: int
    """Tells this file from the member's earlier ones."""
    left_out: frozenset[int] = frozenset()

    @property
    def key(self) -> int:
        return fingerprint(repr((self.upload, sorted(self.left_out))))

    @property
    def size(self) -> int:
        """Roughly, in characters."""
        adventure = self.read.adventure
        lists = (adventure.complications, *(one.complications for one in adventure.places))
        rest = sum(len(one.text) for listed in lists for one in listed) + len(repr(adventure.plans))
        return sum(one.length + 200 for one in adventure.places) + rest + 1000


def shipped_text(language: Language) -> bytes:
    """The English one for a language that has none."""
    found = (files("bot") / "locales" / one / "dungeon.md" for one in (language, Language.EN))
    return next(one for one in found if one.is_file()).read_bytes()


@cache
def shipped_dungeon(language: Language) -> ReadAdventure:
    return read_adventure(shipped_text(language), language)


def counts(read: ReadAdventure, places: int, say: Say) -> Markup:
    adventure = read.adventure
    parts = [part for one in adventure.places for part in adventure.writeup_of(one).parts]
    lists = bool(adventure.complications) + sum(bool(one.complications) for one in adventure.places)
    found = {
        "places": places,
        "checks": sum(read.checks.values()),
        "passages": sum(isinstance(one, Passage) for one in parts),
        "tables": lists + sum(isinstance(one, RandomTable) for one in parts),
        "tasks": sum(isinstance(one, HiddenTask) for one in parts),
        "events": len(adventure.events),
        "plans": len(adventure.plans),
    }
    return dotted(*(say(f"adventure-count.{kind}", count=n) for kind, n in found.items() if n))


def summary(table: Table, preview: Preview, say: Say) -> Message:
    read, key = preview.read, preview.key
    kept = [one.name for one in read.adventure.places if name_key(one.name) not in preview.left_out]
    ours = {fold(one.name) for one in table.prep.exploration.places}
    known = sum(fold(one) in ours for one in kept)
    lost = say.listing(places_lost(table, read.adventure, kept), " · ", _LISTED // 2)
    inner = subheadings(read.adventure) - preview.left_out
    parts = say.listing((one for one in kept if name_key(one) in inner), " · ", _LISTED // 4)
    lines = [
        join(" ", ["📖", bold(read.title or say.plain("adventure-preview.untitled"))]),
        counts(read, len(kept), say),
        *_contents(read, kept, say),
        *([say("adventure-preview.updates", count=known)] if known else []),
        *([say("adventure-preview.lost", list=lost)] if lost else []),
        *([say("adventure-preview.subheadings", list=parts)] if inner else []),
        *remark_lines(read.remarks, say),
        small(say("adventure-preview.private")),
    ]
    row = [Button(say.plain("adventure-preview.import"), ConfirmImport(key), Style.GOOD)]
    if len(read.adventure.places) > 1:
        row.append(Button(say.plain("adventure-preview.headings"), OpenPreview(key, 0)))
    row.append(Button(say.plain("adventure-preview.cancel"), OpenCard(Card.PLACES)))
    joining = Button(say.plain("adventure-preview.join", count=len(inner)), JoinSubheadings(key))
    return Message(lines, [[joining] if inner else [], row])


def offered_instead(preview: Message, picker: Message, say: Say) -> Message:
    """To a GM who sent an adventure as a list. Its tables can still be picked."""
    only = say.plain("adventure-preview.only-list")
    menus = [one.but(placeholder=only) for one in picker.rows[:1] if isinstance(one, Menu)]
    lines = [say("adventure-preview.not-a-list"), *preview.lines]
    return Message(lines, [*preview.rows, *menus, *picker.rows[1:]])


def _with_checks(name: str, checks: int) -> str:
    return shortened(name, 30) + (f"\N{NO-BREAK SPACE}🎲{checks}" if checks else "")


def _contents(read: ReadAdventure, kept: list[str], say: Say) -> Iterator[Markup]:
    adventure = read.adventure
    own = [(say.plain("adventure-preview.whole-table"), adventure.complications)]
    lists = [*own, *((one.name, one.complications) for one in adventure.places)]
    contents: dict[str, list[str]] = {
        "places": [_with_checks(one, read.checks[one]) for one in kept],
        "lists": [f"{shortened(name, 30)} ({len(listed)})" for name, listed in lists if listed],
        "events": [
            say("adventure-preview.event", hour=one.event.hour, text=shortened(one.event.text, 30))
            for one in adventure.events
        ],
        "plans": [shortened(one.title, 40) for one in adventure.plans],
    }
    for kind, names in contents.items():
        listed = say.listing(names, " · ", _LISTED if kind == "places" else _LISTED // 2)
        yield from [say(f"adventure-preview.{kind}", list=listed)] if names else []


def headings(preview: Preview, leaf: int, say: Say) -> Message:
    places, key = preview.read.adventure.places, preview.key
    shown = leaf_of(len(places), OpenPreview(key, leaf), _HEADINGS_ON_A_LEAF)
    lines, options = [say("adventure-headings")], list[Option]()
    for place in places[shown.items]:
        out, checks = name_key(place.name) in preview.left_out, preview.read.checks[place.name]
        name = (struck if out else escape)(shortened(place.name, 40))
        lines.append(join(" ", ["›" * len(place.path), name, f"🎲{checks}" if checks else None]))
        deed = say.plain(f"adventure-headings.{'keep' if out else 'drop'}")
        options.append(Option(place.name, str(name_key(place.name)), deed))
    done = Button(say.plain("adventure-headings.done"), OpenPreview(key), Style.PRIMARY)
    menu = Menu(say.plain("adventure-headings.menu"), PickHeading(key, leaf), options)
    return Message([*lines, small(say("adventure-headings.joined"))], [menu, [*shown.turns, done]])
