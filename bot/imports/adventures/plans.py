"""A montage prepared in Forge Steel (`.ds-montage`)."""

import re

from bot.imports.documents import is_json, parse_json, read_text
from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.imports.text import NotText
from bot.rules.caps import NAME, NOTE, PASSAGE, TITLE, TYPED_LIST
from bot.rules.montage.plan import (
    CHALLENGES,
    LIMIT,
    SUGGESTED,
    USES,
    Challenge,
    MontageDifficulty,
    OutcomeTexts,
    Plan,
)
from bot.rules.montage.typed_challenges import has_a_tail, read_challenge
from bot.rules.typed.names import fold
from bot.rules.typed.reading import read_list
from bot.rules.typed.vocabulary import CHARACTERISTICS, HERO_SKILLS
from bot.rules.values import Refusal, Term, Value

_DIFFICULTIES = {
    "easy": MontageDifficulty.EASY,
    "standard": MontageDifficulty.MODERATE,
    "moderate": MontageDifficulty.MODERATE,
    "hard": MontageDifficulty.HARD,
}
_SUCCESS_LIMIT, _FAILURE_LIMIT = Term("Success limit"), Term("Failure limit")
_BRACKETED = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
_NOTE_SHOWN = 100
_NEAREST = {"trivial": MontageDifficulty.EASY, "extreme": MontageDifficulty.HARD}


class NotAPlanFile(Refusal):
    pass


class DifficultyGuessed(Remark):
    found: str
    taken: MontageDifficulty


class ChallengeSkipped(Remark):
    """It has no name, or the name of an earlier one."""

    text: str


class NameCut(Remark):
    """What it had in brackets may be a difficulty, and is none that is known."""

    found: str
    name: str


class SummarySkipped(Remark):
    text: str


class SectionNoteSkipped(Remark):
    text: str


class TwistNoteSkipped(Remark):
    text: str


class AbilitiesSkipped(Remark):
    challenges: tuple[str, ...]


class ImportedPlan(Value):
    plan: Plan
    remarks: tuple[Remark, ...] = ()


def is_plan(document: Node) -> bool:
    return "sections" in document and ("scene" in document or "outcomes" in document)


def read_plan(data: bytes) -> ImportedPlan:
    remarks = Remarks()
    try:
        text = read_text(data, remarks)
    except NotText:
        raise NotAPlanFile from None
    montage = Node(parse_json(text) if is_json(text) else None)
    if not is_plan(montage):
        raise NotAPlanFile

    def passage(node: Node) -> str:
        return remarks.shorten(node.text, PASSAGE, multiline=True)

    def limit(subject: Term, node: Node) -> int | None:
        number = remarks.number(subject, node)
        return None if number is None else remarks.clamp(subject, number, LIMIT)

    plan = Plan(
        title=remarks.shorten(montage["name"].text, TITLE),
        scene=passage(montage["scene"]) or passage(montage["description"]),
        difficulty=_difficulty(montage["difficulty"].word, remarks),
        success_limit=limit(_SUCCESS_LIMIT, montage["successLimitOverride"]),
        failure_limit=limit(_FAILURE_LIMIT, montage["failureLimitOverride"]),
        challenges=_challenges(montage, remarks),
        outcomes=OutcomeTexts(
            total_success=passage(montage["outcomes.totalSuccess"]),
            partial_success=passage(montage["outcomes.partialSuccess"]),
            total_failure=passage(montage["outcomes.totalFailure"]),
        ),
    )
    _remark_on_notes(montage, remarks)
    return ImportedPlan(plan, remarks.all())


def _difficulty(found: str, remarks: Remarks) -> MontageDifficulty:
    """The oldest files have none, and were all of standard difficulty."""
    if difficulty := _DIFFICULTIES.get(fold(found or "standard")):
        return difficulty
    taken = _NEAREST.get(fold(found), MontageDifficulty.MODERATE)
    remarks.add(DifficultyGuessed(excerpt(found), taken))
    return taken


def _challenges(montage: Node, remarks: Remarks) -> tuple[Challenge, ...]:
    entries = [
        (entry, kind == "twists")
        for section in montage["sections"]
        for kind in ("challenges", "twists")
        for entry in section[kind]
    ]
    if len(entries) > LIST_MEMBERS:
        raise FileTooComplex
    found: dict[str, tuple[Challenge, Node]] = {}
    for entry, hidden in entries:
        named = _named(entry["name"].word, remarks).but(hidden=hidden)
        if named.name and fold(named.name) not in found:
            found[fold(named.name)] = (named, entry)
        else:
            remarks.add(ChallengeSkipped(excerpt(named.name or entry["description"].text)))
    kept = remarks.first([named.name for named, _ in found.values()], CHALLENGES)
    return tuple(_challenge(*found[fold(name)], remarks) for name in kept)


def _named(found: str, remarks: Remarks) -> Challenge:
    """Forge Steel has no field for a challenge's difficulty, so Directors put it in the name."""
    whole = excerpt(found, 2 * TITLE.most)
    try:
        if has_a_tail(whole) and (marked := read_challenge(whole)).difficulty:
            return marked
    except Refusal:
        if (bare := _BRACKETED.sub("", whole).strip()) not in ("", whole):
            remarks.add(NameCut(whole, excerpt(bare)))
            found = bare
    return Challenge(remarks.shorten(found, TITLE))


def _challenge(named: Challenge, entry: Node, remarks: Remarks) -> Challenge:
    name = named.name
    uses = remarks.number(name, entry["uses"])
    skills = ", ".join(skill.word for skill in entry["skills"])
    suggested = [
        CHARACTERISTICS.known(word) or HERO_SKILLS.known(word) or Term(remarks.shorten(word, NAME))
        for word in (
            *filter(None, (characteristic.word for characteristic in entry["characteristics"])),
            *read_list((entry["skills"].text or skills)[: TYPED_LIST.most // 4]),
        )
    ]
    description = " ".join(filter(None, [named.description, entry["description"].text]))
    return named.but(
        uses=named.uses if uses is None else remarks.clamp(name, uses, USES),
        description=remarks.shorten(description, NOTE),
        suggested=remarks.first(list(dict.fromkeys([*named.suggested, *suggested])), SUGGESTED),
    )


def _remark_on_notes(montage: Node, remarks: Remarks) -> None:
    """A plan has no place for them."""
    if montage["scene"].word and montage["description"].word:
        remarks.add(SummarySkipped(excerpt(montage["description"].text, _NOTE_SHOWN)))
    with_abilities: list[str] = []
    for section in montage["sections"]:
        for kind, key in ((SectionNoteSkipped, "description"), (TwistNoteSkipped, "twistInfo")):
            if section[key].word:
                remarks.add(kind(excerpt(section[key].text, _NOTE_SHOWN)))
        entries = (*section["challenges"], *section["twists"])
        with_abilities += (excerpt(one["name"].word) for one in entries if one["abilities"].word)
    if with_abilities:
        remarks.add(AbilitiesSkipped(tuple(with_abilities[: CHALLENGES.most])))
