"""What the bot would read from a file, as plain text for operators and bug reports."""

import re
from collections.abc import Sequence

from msgspec.structs import asdict

from bot.imports.adventures.plans import is_plan, read_plan
from bot.imports.adventures.reading import ReadAdventure, whole_adventure
from bot.imports.characters.party import NotACharacterFile, read_party
from bot.imports.characters.sheets import ImportedCharacter
from bot.imports.documents import is_json, parse_json, read_text
from bot.imports.lists.complications import NotAComplicationList, read_complications
from bot.imports.node import Node
from bot.imports.remarks import Remarks, excerpt
from bot.imports.tables import is_table_file, read_table
from bot.imports.text import NotText
from bot.imports.workbook import is_workbook
from bot.rules.adventure.writeup import HiddenTask, Part, Passage, RandomTable, checks_of
from bot.rules.exploration.state import Complication
from bot.rules.montage.plan import Plan
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.values import Language, Refusal
from bot.views.adventure.pieces import check_name, task_line
from bot.views.adventure.preview import counts
from bot.views.exploration.lists import place_marks, table_name
from bot.views.exploration.results import with_marks
from bot.views.imports import remark_lines
from bot.views.markup import Markup, dotted, escape, join
from bot.views.party import character_sheet_lines, hero_sheet_lines, ledger_line
from bot.views.wording import Say

_GAP = Markup("")
_MARKDOWN = re.compile(r"\\(.)|\*\*|`")


class UnknownFile(Refusal):
    pass


def inspect_file(data: bytes, language: Language) -> str:
    try:
        lines = _lines(data, Say(language))
    except (NotText, NotAComplicationList):
        raise UnknownFile from None
    return without_markdown("\n".join(lines)).rstrip()


def without_markdown(markup: str) -> str:
    """Users' own asterisks and backticks are escaped, so they stay."""
    return _MARKDOWN.sub(r"\1", markup)


def _lines(data: bytes, say: Say) -> list[Markup]:
    text = "" if is_workbook(data) else read_text(data, Remarks())
    document = parse_json(text) if is_json(text) else None
    if is_table_file(document):
        remarks = Remarks()
        return [*_table(read_table(data, remarks).table, say), *remark_lines(remarks.all(), say)]
    if is_plan(Node(document)):
        plan = read_plan(data)
        return [*_plan(plan.plan, say), *remark_lines(plan.remarks, say)]
    if text and document is None and (adventure := whole_adventure(data, say.language)):
        return [*_adventure(adventure, say), *remark_lines(adventure.remarks, say)]
    try:
        party = read_party(data)
    except NotACharacterFile:
        pass
    else:
        # A list of complications may have a Name column too.
        if any(one.hero or one.fifth or one.player for one in party.characters):
            return [*_party(party.characters, say), *remark_lines(party.remarks, say)]
    listed = read_complications(data)
    lines = []
    for table in listed.tables:
        lines += [escape(table_name(table, say))] if len(listed.tables) > 1 else []
        lines += [*_complications(table.complications, say), *remark_lines(table.remarks, say)]
    return [*lines, *remark_lines(listed.on_the_file, say)]


def _adventure(read: ReadAdventure, say: Say) -> list[Markup]:
    adventure, title = read.adventure, read.title or say("import-unnamed")
    lines = [say("inspect-adventure", title=title), counts(read, len(adventure.places), say), _GAP]
    for place in adventure.places:
        lines.append(
            join(" › ", [*place.path, with_marks(escape(place.name), place_marks(place, say))])
        )
        found = [one for part in adventure.writeup_of(place).parts for one in _part(part, say)]
        found += _complications(place.complications, say)[:-1] if place.complications else []
        lines += (Markup(f"    {one}") for one in found)
    lines.append(_GAP)
    lines += _complications(adventure.complications, say) if adventure.complications else []
    for one in adventure.events:
        deadline, event = "yes" if one.deadline else "no", asdict(one.event)
        lines.append(say("inspect-adventure.event", deadline=deadline, **event))
    for plan in adventure.plans:
        lines += _plan(plan, say)
    return lines


def _part(part: Part, say: Say) -> list[Markup]:
    """Plain notes are not repeated."""
    lines = [dotted(check_name(one, say), excerpt(one.sentence)) for one in checks_of(part)]
    match part:
        case Passage():
            return [
                dotted(say("inspect-adventure.passage"), excerpt(part.text), *part.pictures),
                *lines,
            ]
        case RandomTable():
            return [
                dotted(
                    say("inspect-adventure.table"),
                    say.listing((excerpt(one.text, 20) for one in part.rows), most=80),
                )
            ]
        case HiddenTask():
            return [task_line(part, say)]
    return lines


def _party(characters: Sequence[ImportedCharacter | Character], say: Say) -> list[Markup]:
    lines = [say("inspect-party", count=len(characters)), _GAP]
    for one in characters:
        player = one.owner if isinstance(one, Character) else one.player
        lines += [
            dotted(
                one.name or say("import-unnamed"), player and say("import-player", player=player)
            ),
            *(hero_sheet_lines(one.hero, say) if one.hero else ()),
            *(character_sheet_lines(one.fifth, say) if one.fifth else ()),
            _GAP,
        ]
    return lines


def _complications(complications: Sequence[Complication], say: Say) -> list[Markup]:
    whole = sum(one.weight for one in complications)
    return [
        say("inspect-complications", count=len(complications)),
        *(
            dotted(f"{one.weight}/{whole} ({100 * one.weight / whole:.3g} %)", one.text)
            for one in complications
        ),
        _GAP,
    ]


def _plan(plan: Plan, say: Say) -> list[Markup]:
    by_party = say("inspect-by-party")
    lines = [
        say("inspect-plan", title=plan.title or say("import-unnamed")),
        say(
            "inspect-plan-terms",
            difficulty=say.name(plan.difficulty),
            successes=plan.success_limit or by_party,
            failures=plan.failure_limit or by_party,
        ),
        escape(plan.scene),
        _GAP,
    ]
    for one in plan.challenges:
        hidden = "yes" if one.hidden else "no"
        heading = say("inspect-challenge", name=one.name, hidden=hidden, uses=one.uses or "∞")
        lines.append(dotted(heading, ", ".join(map(say.term, one.suggested)), one.description))
    texts = plan.outcomes
    outcomes = (texts.total_success, texts.partial_success, texts.total_failure)
    return [*lines, _GAP, say("inspect-outcomes"), *(escape(o or "—") for o in outcomes), _GAP]


def _table(table: Table, say: Say) -> list[Markup]:
    lines = [say("inspect-table"), ledger_line(table.ledger, say), _GAP, *_party(table.party, say)]
    for plan in table.prep.plans:
        lines += _plan(plan, say)
    return lines
