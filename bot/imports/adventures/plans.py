"""A montage prepared in Forge Steel (`.ds-montage`)."""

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
_NEAREST = {"trivial": MontageDifficulty.EASY, "extreme": MontageDifficulty.HARD}


class NotAPlanFile(Refusal):
    pass


class DifficultyGuessed(Remark):
    found: str
    taken: MontageDifficulty


class ChallengeSkipped(Remark):
    """It has no name, or the name of an earlier one."""

    text: str


class PlanNotesSkipped(Remark):
    """A plan has no place for notes on sections, twists and abilities."""

    names: tuple[str, ...]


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
    if notes := _notes(montage):
        remarks.add(PlanNotesSkipped(notes))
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
    found: dict[str, tuple[str, Node, bool]] = {}
    for entry, hidden in entries:
        name = remarks.shorten(entry["name"].word, TITLE)
        if name and fold(name) not in found:
            found[fold(name)] = (name, entry, hidden)
        else:
            remarks.add(ChallengeSkipped(excerpt(name or entry["description"].text)))
    kept = remarks.first([name for name, _, _ in found.values()], CHALLENGES)
    return tuple(_challenge(*found[fold(name)], remarks) for name in kept)


def _challenge(name: str, entry: Node, hidden: bool, remarks: Remarks) -> Challenge:
    uses = remarks.number(name, entry["uses"])
    skills = ", ".join(skill.word for skill in entry["skills"])
    suggested = [
        CHARACTERISTICS.known(word) or HERO_SKILLS.known(word) or Term(remarks.shorten(word, NAME))
        for word in (
            *filter(None, (characteristic.word for characteristic in entry["characteristics"])),
            *read_list((entry["skills"].text or skills)[: TYPED_LIST.most // 4]),
        )
    ]
    return Challenge(
        name,
        uses=1 if uses is None else remarks.clamp(name, uses, USES),
        hidden=hidden,
        description=remarks.shorten(entry["description"].text, NOTE),
        suggested=remarks.first(list(dict.fromkeys(suggested)), SUGGESTED),
    )


def _notes(montage: Node) -> tuple[str, ...]:
    notes = [montage["description"]] if montage["scene"].word else []
    for section in montage["sections"]:
        notes += [section["description"], section["twistInfo"]]
        notes += [entry["abilities"] for entry in (*section["challenges"], *section["twists"])]
    return tuple(excerpt(note.text, 30) for note in notes if note.word)[:10]
