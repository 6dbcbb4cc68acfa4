"""The blocks of one montage's section, sorted into its terms, scene, challenges and outcomes."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.imports.adventures.forge_steel import as_text
from bot.imports.adventures.montage_challenges import (
    ChallengeDraft,
    challenge_of,
    is_instruction,
    word_for,
)
from bot.imports.adventures.montage_drafts import PlanDraft, SectionDraft
from bot.imports.adventures.montage_outline import (
    OUTCOMES,
    Heading,
    is_fence,
    is_named,
    is_shaped,
    name_in,
    title_of,
)
from bot.imports.adventures.montage_words import (
    LABELS,
    PROSE,
    Field,
    fields_of,
    folded,
    label_of,
    literal,
    plainly,
)
from bot.imports.documents import is_json
from bot.imports.markdown import Block, Box, Shape
from bot.imports.remarks import Remark, Remarks
from bot.rules.caps import TITLE

_OF_THE_PLAN = {"scene", "twist notes", "rounds", "success limit", "failure limit", *OUTCOMES}
_OF_A_CHALLENGE = {"characteristics", "skills", "consequence", "after", "due", "uses"}
_IN_A_FENCE = {
    "description": "notes",
    "difficulty": "difficulty",
    "rounds": "rounds",
    "success_limit": "success limit",
    "failure_limit": "failure limit",
}
_KEY = re.compile(r"^(\w+):(.*(?:\n(?=[ \n]).*)*)", re.MULTILINE)
_LIMIT = re.compile(
    rf"(?<!\w)({LABELS.pattern('success limit', 'failure limit')}) "
    rf"(?:{PROSE.pattern('is')} |[=–—] )?"
    rf"([0-9]{{1,3}})(?=[,;)]|\.(?![0-9])|$| \(| {PROSE.pattern('or')} \D)"
)
_NAME_ENDS = re.compile(r": |\. | [–—|-] ")


class PhasesGuessed(Remark):
    title: str
    count: int


def titled(heading: str, remarks: Remarks) -> PlanDraft:
    """The title is public, so a difficulty in it is taken out."""
    title = title_of(heading) or heading or word_for("montage", "")
    if literal(title) is not None or not title.endswith((")", "]")):
        return PlanDraft(plainly(title))
    marked, _ = challenge_of(ChallengeDraft(title), remarks)
    if marked.difficulty or marked.notes:
        field = ("difficulty", marked.difficulty) if marked.difficulty else ("notes", title)
        return PlanDraft(marked.name, fields=[field])
    return PlanDraft(title)


def take_fence(draft: PlanDraft, source: str) -> None:
    """The YAML of Draw Steel Elements for Obsidian. A limit of 0 is none, and play is left out."""
    for key, written in _KEY.findall(source):
        value = re.sub(r"^[|>][+-]?\s", "", written.strip()).strip()
        quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
        value = value[1:-1] if quoted else value if "\n" in written else value.partition(" #")[0]
        if key == "title" and value:
            draft.title = value
        elif key in _IN_A_FENCE and value and not (key.endswith("limit") and value == "0"):
            draft.fields.append((_IN_A_FENCE[key], value.strip()))


def name_and_text(lead: str, rest: str) -> tuple[str, str]:
    return re.sub(r"(?<!\.)[.:]$", "", lead).strip(), re.sub(
        r"^[:.–—|-] ?", "", rest.strip()
    ).strip()


def draft_of(blocks: Sequence[Block], headings: Sequence[Heading], remarks: Remarks) -> PlanDraft:
    head = headings[0]
    sorter = _Sorter(titled("" if head.part else head.text, remarks), remarks)
    sorter.lists_are_challenges = not any(one.part.startswith("challenge") for one in headings)
    groups = {one.at for one in headings[1:] if one.listed and not one.part}
    for heading in headings:
        own = blocks[heading.at + 1 : heading.end]
        if heading is not head or head.part:
            sorter.enter(heading, is_a_phase=len(groups) > 1 and heading.at in groups)
        for group in sorter.phases_in(own):
            for block in group:
                sorter.take(block)
    if sorter.guessed:
        remarks.add(PhasesGuessed(sorter.draft.title, len(sorter.draft.sections) - 1))
    return sorter.draft


class _Sorter:
    def __init__(self, draft: PlanDraft, remarks: Remarks) -> None:
        self.draft, self._remarks = draft, remarks
        self.lists_are_challenges = True
        """Even outside a part that is called so, since there is none."""
        self.guessed = False
        self._section = self._no_section = SectionDraft()
        draft.sections.append(self._section)
        self._section_depth = 0
        self._part, self._part_depth = "", 0
        self._challenge: ChallengeDraft | None = None
        self._challenge_depth = 0
        """In how many lists its name stands, or -1 if that is a heading."""

    def enter(self, heading: Heading, *, is_a_phase: bool) -> None:
        part, depth = heading.part, heading.depth
        self._challenge = None
        if depth <= self._part_depth:
            self._part, self._part_depth = "", 0
        if depth < self._section_depth + (part not in ("challenges", "challenge")):
            self._section, self._section_depth = self._no_section, 0
        in_a_list = self._part in ("challenges", "twists") and not (heading.listed or heading.items)
        if part == "phase" or (is_a_phase and self._part != "twists"):
            self.guessed |= not part
            self._section = self.draft.new_section(plainly(name_in(heading.text)), self._remarks)
            self._section_depth, self._part, self._part_depth = depth, "phase", depth
        elif part in ("challenge", "twist") or (in_a_list and not part):
            self._begin(heading.text, "", -1)
        elif part:
            self._part, self._part_depth = part, depth
        else:
            self._prose(Block(Shape.PARAGRAPH, 0), f"{heading.text}:")

    def phases_in(self, blocks: Sequence[Block]) -> Iterator[Sequence[Block]]:
        """The book gives each phase a list of its own, after a sentence that ends in a colon."""
        lists = [
            at
            for at, (before, first) in enumerate(pairwise(blocks))
            if not before.depth and before.text.endswith(":") and first.depth and is_named(first)
        ]
        if self._part != "challenges" or self._section.name or len(lists) < 2:
            yield blocks
            return
        self.guessed, start = True, 0
        for number, at in enumerate(lists, 1):
            end = next((n for n in range(at + 1, len(blocks)) if not blocks[n].depth), len(blocks))
            name = f"{word_for('phase', blocks[at].text)} {number}"
            self._section = self.draft.new_section(name, self._remarks)
            yield blocks[start : (start := len(blocks) if at == lists[-1] else end)]
        self._section = self._no_section

    def take(self, block: Block) -> None:
        self.draft.picture = self.draft.picture or next(iter(block.pictures), "")
        if is_fence(block) and not is_json(block.text):
            return take_fence(self.draft, block.text)
        if block.rows and (self._part in ("challenges", "twists") or _lists_challenges(block)):
            return self._table(block)
        if block.rows or block.shape is Shape.CODE or block.box is Box.STATS:
            return self._notes().append(as_text(block))
        fields = fields_of(block.text)
        label = fields[0][0] if fields else ""
        if not label and (label := label_of(block.lead)) in OUTCOMES:
            fields = [(label, name_and_text("", block.text[len(block.lead) :])[1])]
        if self._challenge and self._goes_on(block, label):
            self._challenge.fields += fields
        elif self._is_a_challenge(block, fields):
            self._begin(*_split(block), block.depth)
        elif fields:
            self._challenge = None
            self._fields(block, fields)
        return None

    def _goes_on(self, block: Block, label: str) -> bool:
        depth = self._challenge_depth
        if block.depth > depth >= 0 or (block.depth == depth > 0 and block.shape is not Shape.ITEM):
            return not (is_named(block) and is_shaped(block))
        if label in _OF_THE_PLAN:
            return False
        return depth < 0 or label in _OF_A_CHALLENGE or (not depth and bool(label))

    def _is_a_challenge(self, block: Block, fields: Sequence[Field]) -> bool:
        if not fields or (fields[0][0] and not is_named(block)) or self._part in OUTCOMES:
            return False
        item = block.shape is Shape.ITEM
        if is_called_a_twist(block.lead):
            return True
        if self._part in ("challenges", "twists"):
            return item or (block.bold and is_named(block))
        if is_shaped(block):
            return item or is_named(block)
        listed = self._part == "phase" or (not self._part and self.lists_are_challenges)
        return item and listed and not _LIMIT.search(folded(block.text))

    def _begin(self, name: str, text: str, depth: int) -> None:
        hidden = self._part == "twists" or is_called_a_twist(name)
        self._challenge = ChallengeDraft(name_in(name), fields_of(text), hidden, self._section.name)
        self._challenge_depth = depth
        self.draft.challenges.append(self._challenge)

    def _table(self, block: Block) -> None:
        """A row is a challenge. A column of unknown meaning may be secret, so it is a note."""
        header, *rows = block.rows
        first = int(len(header) > 1 and all(row[0].strip(".").isdecimal() for row in rows))
        for row in rows:
            self._begin(row[first], "", 0)
            for name, cell in zip(header[first + 1 :], row[first + 1 :], strict=False):
                field = (label, cell) if (label := label_of(name)) else ("notes", f"{name}: {cell}")
                self.draft.challenges[-1].fields += [field] if cell.strip("-–—") else []
        self._challenge = None

    def _notes(self) -> list[str]:
        return self._section.on_twists if self._part == "twists" else self._section.notes

    def _fields(self, block: Block, fields: Sequence[Field]) -> None:
        for label, text in fields:
            if not label:
                self._prose(block, text)
            elif label in ("notes", "special"):
                self.draft.fields += _limits_in(text) if label == "special" else []
                self._notes().append(plainly(text))
            elif text:
                self.draft.fields.append((label, text))
            elif label in (*OUTCOMES, "scene"):
                self._part = label

    def _prose(self, block: Block, text: str) -> None:
        aloud = block.box is Box.QUOTE and not self._part and not is_instruction(text)
        if self._part in OUTCOMES:
            self.draft.fields.append((self._part, text))
        elif aloud or (self._part == "scene" and not is_instruction(text)):
            self.draft.fields.append(("scene", text))
        elif not (self._part in ("challenges", "outcomes") and _only_introduces(text)):
            self.draft.fields += _limits_in(text)
            self._notes().append(f"• {text}" if block.shape is Shape.ITEM else text)


def is_called_a_twist(name: str) -> bool:
    return label_of(re.split(r"[\d:.(–—]", name, maxsplit=1)[0]) in ("twist", "twists")


def _limits_in(text: str) -> list[Field]:
    return [(label_of(name), number) for name, number in _LIMIT.findall(folded(text))]


def _only_introduces(text: str) -> bool:
    return text.endswith(":") and len(text) <= TITLE.most and ". " not in text


def _lists_challenges(table: Block) -> bool:
    return any(label_of(cell) in ("challenge", "challenges") for cell in table.rows[0][:2])


def _split(block: Block) -> tuple[str, str]:
    """A challenge's name and the rest."""
    text = block.text
    if block.lead:
        return name_and_text(block.lead, text[len(block.lead) :])
    outside = re.sub(r"\([^()]*\)", lambda aside: "x" * len(aside[0]), text[: 2 * TITLE.most])
    end = _NAME_ENDS.search(outside.replace("\n", ". ", 1))
    cut = end.start() if end else len(text)
    if cut > 2 * TITLE.most or (cut > TITLE.most and "(" not in text):
        return "", text
    return name_and_text(text[:cut], text[cut:])
