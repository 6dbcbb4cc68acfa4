"""What any file says of a montage, made into a plan that is within its limits and consistent."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from bot.imports.adventures.montage_challenges import (
    ChallengeDraft,
    ConditionUnread,
    DifficultyUnread,
    challenge_of,
    difficulty_in,
    number_in,
    opened_by,
    round_due,
    word_for,
)
from bot.imports.adventures.montage_words import Field, plainly
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.caps import PASSAGE, TITLE
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.plan import (
    BRIEFING,
    CHALLENGES,
    LIMIT,
    ROUNDS,
    SECTIONS,
    Challenge,
    MontageDifficulty,
    OutcomeTexts,
    Plan,
    Section,
)
from bot.rules.montage.state import Outcome
from bot.rules.typed.names import fold, tidy

OVERALL = dict(zip(Difficulty, MontageDifficulty, strict=True))

_FORGE_STEEL = {"standard": MontageDifficulty.MODERATE}
_NEAREST = {"trivial": MontageDifficulty.EASY, "extreme": MontageDifficulty.HARD}
_NUMBERS = {
    "success limit": ("success_limit", "Success limit", LIMIT),
    "failure limit": ("failure_limit", "Failure limit", LIMIT),
    "rounds": ("rounds", "Rounds", ROUNDS),
}
_NAME_FROM_TEXT = 40
_SENTENCE_END = re.compile(r"(?<=[.!?])\s")


class DifficultyGuessed(Remark):
    found: str
    taken: MontageDifficulty


class Renumbered(Remark):
    """An earlier one has its name."""

    found: str
    name: str


class RestInNotes(Remark):
    text: str
    most: int


@dataclass
class SectionDraft:
    """A phase, or with no name what belongs to none."""

    name: str = ""
    notes: list[str] = field(default_factory=list)
    on_twists: list[str] = field(default_factory=list)


@dataclass
class PlanDraft:
    title: str = ""
    picture: str = ""
    fields: list[Field] = field(default_factory=list)
    challenges: list[ChallengeDraft] = field(default_factory=list)
    sections: list[SectionDraft] = field(default_factory=list)

    def new_section(self, name: str, remarks: Remarks) -> SectionDraft:
        taken = {fold(one.name) for one in self.sections[: SECTIONS.most + 1]}
        self.sections.append(SectionDraft(distinct(remarks.shorten(name, TITLE), taken, remarks)))
        return self.sections[-1]


def distinct(name: str, taken: Collection[str], remarks: Remarks) -> str:
    """`taken` are folded."""
    numbered = (f"{name[: TITLE.most - 6].rstrip()} {n}" for n in range(2, len(taken) + 3))
    free = name if fold(name) not in taken else next(n for n in numbered if fold(n) not in taken)
    if free != name:
        remarks.add(Renumbered(name, free))
    return free


def plan_of(draft: PlanDraft, remarks: Remarks) -> Plan:
    plan = Plan(remarks.shorten(draft.title, TITLE), picture=draft.picture)
    texts: dict[str, list[str]] = {key: [] for key in ("scene", "notes", "twist notes", *Outcome)}
    for label, text in draft.fields:
        if label in texts:
            texts[label].append(plainly(text))
        elif termed := _with_term(plan, label, text, remarks):
            plan = termed
        else:
            texts["notes"].append(f"{word_for(label, text)}: {text}" if label else text)
    phases = [one for one in draft.sections if one.name]
    remarks.first([one.name for one in phases], SECTIONS)
    for one in draft.sections:
        texts["notes"] += [] if one.name else one.notes
    texts["twist notes"] += _time_the_twists(draft)

    def passage(lines: list[str]) -> str:
        """What is too long goes on in the notes."""
        text = tidy("\n".join(lines), multiline=True)
        if len(text) <= PASSAGE.most:
            return text
        ends = [one.start() for one in _SENTENCE_END.finditer(text, 0, PASSAGE.most)]
        cut = max(ends, default=PASSAGE.most)
        texts["notes"].append(f"… {text[cut:]}")
        remarks.add(RestInNotes(excerpt(text), PASSAGE.most))
        return text[:cut].rstrip()

    plan = plan.but(
        scene=passage(texts["scene"]),
        outcomes=OutcomeTexts(*(passage(texts[one]) for one in Outcome)),
        sections=tuple(Section(one.name, passage(one.notes)) for one in phases[: SECTIONS.most]),
    )
    return _with_challenges(plan, draft.challenges, remarks).but(
        notes=remarks.shorten("\n".join(texts["notes"]), BRIEFING, multiline=True),
        twist_notes=remarks.shorten("\n".join(texts["twist notes"]), BRIEFING, multiline=True),
    )


def _with_term(plan: Plan, label: str, text: str, remarks: Remarks) -> Plan | None:
    if label in _NUMBERS:
        name, subject, cap = _NUMBERS[label]
        number = number_in(text, subject, cap, remarks)
        return None if number is None else plan.but(**{name: number})
    if label == "difficulty":
        return plan.but(difficulty=_overall(text, remarks))
    if label == "tests":
        if difficulty := difficulty_in(text):
            return plan.but(test_difficulty=difficulty)
        remarks.add(DifficultyUnread(plan.title, excerpt(text)))
    return None


def _overall(found: str, remarks: Remarks) -> MontageDifficulty:
    word, read = fold(found).rstrip("."), difficulty_in(found)
    if word not in _NEAREST and (known := OVERALL[read] if read else _FORGE_STEEL.get(word)):
        return known
    taken = _NEAREST.get(word, MontageDifficulty.MODERATE)
    remarks.add(DifficultyGuessed(excerpt(found), taken))
    return taken


def _time_the_twists(draft: PlanDraft) -> list[str]:
    """A note on twists says when they are due, or is itself the twist. Gives those that stay."""
    notes = []
    for section in draft.sections[: SECTIONS.most + 1]:
        text = "\n".join(section.on_twists)
        twists = [one for one in draft.challenges if one.hidden and one.section == section.name]
        due = round_due(text)
        if due and not twists and len(draft.challenges) < CHALLENGES.most:
            twist = ChallengeDraft("", [("", text)], True, section.name)
            draft.challenges.append(twist)
        elif text:
            notes.append(f"{section.name}: {text}" if section.name else text)
            for twist in twists if due else ():
                twist.usually_due = due
    return notes


def _with_challenges(plan: Plan, drafts: list[ChallengeDraft], remarks: Remarks) -> Plan:
    remarks.first([excerpt(plainly(one.name)) for one in drafts], CHALLENGES)
    read: dict[str, tuple[Challenge, str]] = {}
    for draft in drafts[: CHALLENGES.most]:
        challenge, condition = challenge_of(draft, remarks)
        unnamed = word_for("twist" if draft.hidden else "challenge", plan.title)
        begins = excerpt(re.split("[,.:;!]", challenge.description)[0], _NAME_FROM_TEXT)
        name = distinct(challenge.name or begins or unnamed, read, remarks)
        if challenge.section and not plan.section(challenge.section):
            room = len(plan.sections) < SECTIONS.most
            plan = plan.but(sections=(*plan.sections, Section(challenge.section))) if room else plan
        section = plan.section(challenge.section)
        hidden = challenge.hidden or bool(challenge.section and not section)
        challenge = challenge.but(name=name, hidden=hidden, section=section.name if section else "")
        read[fold(name)] = challenge, condition
    plan = plan.but(challenges=tuple(challenge for challenge, _ in read.values()))
    for at, (_, condition) in enumerate(read.values()):
        plan = _with_condition(plan, at, condition, remarks) if condition else plan
    return plan


def _with_condition(plan: Plan, at: int, condition: str, remarks: Remarks) -> Plan:
    before, (challenge, *later) = plan.challenges[:at], plan.challenges[at:]
    after = opened_by(condition, [one.name for one in (*before, *later)])
    if after and not plan.waits_for_itself(gated := challenge.but(after=after)):
        return plan.but(challenges=(*before, gated, *later))
    remarks.add(ConditionUnread(challenge.name, excerpt(condition)))
    notes = challenge.notes if condition in challenge.notes else f"{condition}\n{challenge.notes}"
    twist = challenge.but(hidden=True, notes=remarks.shorten(notes, PASSAGE, multiline=True))
    return plan.but(challenges=(*before, twist, *later))
