"""A montage prepared in Forge Steel (`.ds-montage`)."""

import re

from bot.imports.adventures.montage_challenges import ChallengeDraft, word_for
from bot.imports.adventures.montage_drafts import PlanDraft, SectionDraft, plan_of
from bot.imports.adventures.montage_words import Field
from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.imports.markdown import Block, Shape, read_markdown
from bot.imports.node import Node
from bot.imports.remarks import Remarks
from bot.rules.montage.plan import BRIEFING, CHALLENGES, SECTIONS, Plan
from bot.rules.montage.state import Outcome
from bot.rules.typed.names import tidy

_OUTCOMES = dict(zip(Outcome, ("totalSuccess", "partialSuccess", "totalFailure"), strict=True))
_LIMITS = {"success limit": "successLimitOverride", "failure limit": "failureLimitOverride"}
_MARKDOWN = re.compile(r"[*_`\[<#>|\\]")
_LONGEST_TEXT = 2 * BRIEFING.most


def is_plan(document: Node) -> bool:
    return "sections" in document and ("scene" in document or "outcomes" in document)


def forge_steel_plan(montage: Node, remarks: Remarks) -> Plan:
    sections = [*montage["sections"]]
    if sum(len([*one["challenges"], *one["twists"]]) + 1 for one in sections) > LIST_MEMBERS:
        raise FileTooComplex
    draft = PlanDraft(montage["name"].text)

    def text(node: Node) -> str:
        """Its texts are Markdown."""
        source = node.text[:_LONGEST_TEXT]
        if not _MARKDOWN.search(source):
            return tidy(source, multiline=True)
        blocks = read_markdown(source).blocks
        draft.picture = draft.picture or next((p for one in blocks for p in one.pictures), "")
        return "\n".join(map(as_text, blocks)).strip()

    scene, summary = text(montage["scene"]), text(montage["description"])
    fields = [("scene", scene or summary), ("notes", scene and summary)]
    fields += [("difficulty", montage["difficulty"].word)]
    fields += [(label, text(montage[f"outcomes.{key}"])) for label, key in _OUTCOMES.items()]
    fields += [_number(label, montage[key]) for label, key in _LIMITS.items()]
    draft.fields = [one for one in fields if one[1]]
    for number, section in enumerate(sections, 1):
        name = section["name"].word
        if len(sections) > 1:
            name = name or f"{word_for('phase', draft.title)} {number}"
        own = draft.new_section(name, remarks) if name else SectionDraft()
        draft.sections += [] if name else [own]
        if number <= SECTIONS.most:
            own.notes += filter(None, [text(section["description"])])
            own.on_twists += filter(None, [text(section["twistInfo"])])
        for kind in ("challenges", "twists"):
            for entry in section[kind]:
                room = len(draft.challenges) < CHALLENGES.most
                said = _fields(entry, text(entry["description"])) if room else []
                challenge = ChallengeDraft(entry["name"].word, said, kind == "twists", own.name)
                draft.challenges += [challenge] if challenge.name or said else []
    return plan_of(draft, remarks)


def as_text(block: Block) -> str:
    if block.rows:
        return "\n".join(" · ".join(filter(None, row)) for row in block.rows).strip()
    return f"• {block.text}" if block.shape is Shape.ITEM else block.text


def _number(label: str, node: Node) -> Field:
    if node.number is not None:
        return label, str(node.number)
    return label, "" if node.blank else node.text or "…"


def _fields(entry: Node, description: str) -> list[Field]:
    skills = entry["skills"].text or ", ".join(one.word for one in entry["skills"])
    fields = [
        ("", description),
        ("characteristics", ", ".join(one.word for one in entry["characteristics"])),
        ("skills", tidy(skills[:_LONGEST_TEXT], multiline=True)),
        ("abilities", tidy(entry["abilities"].text[:_LONGEST_TEXT])),
        _number("uses", entry["uses"]),
    ]
    return [one for one in fields if one[1]]
