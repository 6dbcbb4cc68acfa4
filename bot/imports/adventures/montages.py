"""Montages in Markdown: read from among an adventure's blocks, and written to be read back."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from bot.imports.adventures.forge_steel import forge_steel_plan, is_plan
from bot.imports.adventures.montage_challenges import ChallengeDraft, challenge_of
from bot.imports.adventures.montage_drafts import OVERALL, PlanDraft, distinct, plan_of
from bot.imports.adventures.montage_outline import heading_of, is_fence, montage_sections, name_in
from bot.imports.adventures.montage_sections import (
    draft_of,
    is_called_a_twist,
    name_and_text,
    take_fence,
    titled,
)
from bot.imports.adventures.montage_words import LABELS, fields_of, label_of, literal
from bot.imports.documents import is_json, parse_json
from bot.imports.markdown import Block, escaped
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks
from bot.rules.montage.plan import PLANS, Challenge, Plan
from bot.rules.montage.state import Outcome
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import CHARACTERISTICS, Words, spell
from bot.rules.values import Language, Refusal

_DIFFICULTIES = Words("difficulties")
_OF_A_TEST = {overall: one for one, overall in OVERALL.items()}


class MontageUnread(Remark):
    line: int


def read_montages(blocks: Sequence[Block], remarks: Remarks) -> list[tuple[Plan, range]]:
    """In the file's order, with distinct titles, and each with the blocks that it was made of.

    More than a table can keep are refused.
    """
    found: list[tuple[Plan, range]] = []
    for headings in montage_sections(blocks):
        PLANS.count(len(found) + 1)
        span = range(max(0, headings[0].at), headings[-1].end)
        found.append((plan_of(draft_of(blocks, headings, remarks), remarks), span))
    used = {at for _, span in found for at in span}
    for at, block in enumerate(blocks):
        if is_fence(block) and at not in used:
            found += _fenced(blocks, at, remarks)
            PLANS.count(len(found))
    found.sort(key=lambda one: one[1].start)
    titles: dict[str, None] = {}
    for at, (plan, span) in enumerate(found):
        title = distinct(plan.title, titles, remarks)
        titles[fold(title)], found[at] = None, (plan.but(title=title), span)
    return found


def _fenced(blocks: Sequence[Block], at: int, remarks: Remarks) -> list[tuple[Plan, range]]:
    """A heading with nothing else under it goes with the block."""
    above = heading_of(blocks[at - 1], at - 1) if at else None
    alone = at + 1 == len(blocks) or heading_of(blocks[at + 1], at + 1)
    span = range(above.at if above and alone else at, at + 1)
    if not is_json(blocks[at].text):
        draft = titled(above.text if above else "", remarks)
        take_fence(draft, blocks[at].text)
        return [(plan_of(draft, remarks), span)]
    try:
        if is_plan(montage := Node(parse_json(blocks[at].text))):
            return [(forge_steel_plan(montage, remarks), span)]
    except Refusal:
        pass
    remarks.add(MontageUnread(blocks[at].line))
    return []


def write_plan(plan: Plan, language: Language) -> str:
    def word(meaning: str) -> str:
        return LABELS.shown(meaning, language)

    def fields(*pairs: tuple[str, object]) -> list[str]:
        return [f"**{word(label)}:** {_value(str(text))}" for label, text in pairs if text]

    terms = fields(
        ("difficulty", _DIFFICULTIES.shown(_OF_A_TEST[plan.difficulty], language)),
        ("success limit", plan.success_limit),
        ("failure limit", plan.failure_limit),
        ("rounds", str(plan.rounds)),
        ("tests", plan.test_difficulty and _DIFFICULTIES.shown(plan.test_difficulty, language)),
    )
    heading = f"{word('montage')}: "
    as_is = titled(heading + plan.title, Remarks()) == PlanDraft(plan.title)
    parts = [
        f"## {heading}{_kept(plan.title, as_is)}",
        "\n".join(f"- {one}" for one in terms),
        plan.picture and f"![]({_address(plan.picture)})",
        *fields(("scene", plan.scene), ("notes", plan.notes), ("twist notes", plan.twist_notes)),
    ]
    for hidden, challenges in groupby(plan.challenges, attrgetter("hidden")):
        parts.append(f"### {word('twists' if hidden else 'challenges')}")
        parts.append("\n".join(line for one in challenges for line in _challenge(one, language)))
    for number, section in enumerate(plan.sections, 1):
        numbered = f"{word('phase')} {number}"
        parts.append(f"### {numbered}" + (section.name != numbered) * f": {_name(section.name)}")
        parts += fields(("notes", section.notes))
    texts = plan.outcomes.total_success, plan.outcomes.partial_success, plan.outcomes.total_failure
    if outcomes := fields(*zip(Outcome, texts, strict=True)):
        parts += [f"### {word('outcomes')}", "\n".join(f"- {one}" for one in outcomes)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _challenge(challenge: Challenge, language: Language) -> Iterator[str]:
    name, text = challenge.name, challenge.description
    plain = Challenge(name, hidden=challenge.hidden)
    name_as_is = fields_of(f"{name}:") == [("", f"{name}:")] and not label_of(name)
    name_as_is = name_as_is and name_in(name) == name and not is_called_a_twist(name)
    name_as_is = name_as_is and name_and_text(f"{name}:", "")[0] == name
    name_as_is = name_as_is and _read(plain, name) == plain and literal(name) is None
    text_as_is = name_and_text("", text)[1] == text and literal(text) is None
    text_as_is = text_as_is and _read(plain, f"‹{name}›", *fields_of(text)) == plain.but(
        description=text
    )
    yield f"- **{_kept(name, name_as_is)}:** {_kept(text, text_as_is)}".rstrip()
    pairs = [
        *_suggestions(challenge, language),
        (
            "difficulty",
            challenge.difficulty and _DIFFICULTIES.shown(challenge.difficulty, language),
        ),
        ("uses", challenge.uses != 1 and str(challenge.uses)),
        ("phase", challenge.section),
        ("after", challenge.after),
        ("due", challenge.due and str(challenge.due)),
        ("consequence", challenge.consequence),
        ("notes", challenge.notes),
    ]
    for label, value in pairs:
        if isinstance(value, str) and value:
            written = escaped(value) if label in ("characteristics", "skills") else _value(value)
            yield f"  - *{LABELS.shown(label, language)}:* {written}"


def _suggestions(challenge: Challenge, language: Language) -> Iterator[tuple[str, str]]:
    for is_characteristic, run in groupby(challenge.suggested, CHARACTERISTICS.terms.__contains__):
        label, terms = "characteristics" if is_characteristic else "skills", tuple(run)
        listed, bare = ", ".join(spell(one, language) for one in terms), Challenge("")
        read = _read(bare, "", *fields_of(f"{LABELS.shown(label, language)}: {listed}"))
        as_is = read == bare.but(suggested=terms)
        yield from [(label, listed)] if as_is else ((label, f"‹{one}›") for one in terms)


def _read(like: Challenge, name: str, *fields: tuple[str, str]) -> Challenge | None:
    challenge, condition = challenge_of(ChallengeDraft(name, [*fields], like.hidden), Remarks())
    return None if condition else challenge


def _kept(text: str, as_is: bool) -> str:
    """In the marks that keep it from being read as anything else, where it would be."""
    return escaped(text if as_is else f"‹{text}›")


def _value(text: str) -> str:
    return _kept(text, fields_of(text) == [("", text)] and literal(text) is None)


def _name(text: str) -> str:
    return _kept(text, literal(text) is None)


def _address(picture: str) -> str:
    return re.sub(r"[^\w:/.?=,+@-]", lambda sign: f"&#{ord(sign[0])};", picture)
