"""A Long Story Short character sheet."""

import re
from collections.abc import Iterator

from bot.imports.characters.foundry_effects import fraction
from bot.imports.characters.sheets import (
    LEVEL_TERM,
    PROFICIENCY_TERM,
    PROFICIENT,
    SHORT_ABILITIES,
    Draft,
    ImportedCharacter,
    NotCounted,
    ability_modifier,
    proficiency_at,
    read_term,
)
from bot.imports.documents import parse_json
from bot.imports.markup import plain_text
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.caps import NAME, SHEET_ENTRIES
from bot.rules.typed.vocabulary import CHARACTER_SKILLS, TOOLS
from bot.rules.values import Term

_MOST_WORDS = 1000
_LONGEST_TOOL = 4
_SKILL_KEYS = ("name", "label", "baseStat", "isProf", "bonus", "customModifier", "customPassive")


class ToolsFromText(Remark):
    terms: tuple[Term, ...]


class ProficiencyUnusual(Remark):
    bonus: int
    level: int
    usual: int


def is_long_story_short(document: Node) -> bool:
    return document["jsonType"].word == "character"


def read_long_story_short(document: Node, remarks: Remarks) -> ImportedCharacter:
    data = document["data"].raw
    sheet = Node(parse_json(data)) if isinstance(data, str) else document["data"] or document
    draft = Draft(level=remarks.number(LEVEL_TERM, sheet["info.level.value"]))
    custom = remarks.number(PROFICIENCY_TERM, sheet["proficiencyCustom"])
    draft.proficiency_bonus = custom or remarks.number(PROFICIENCY_TERM, sheet["proficiency"])
    if not custom and draft.level and draft.proficiency != (usual := proficiency_at(draft.level)):
        remarks.add(ProficiencyUnusual(draft.proficiency, draft.level, usual))

    for key, ability in SHORT_ABILITIES.items():
        # The stored `modifier` is often stale.
        if (score := remarks.number(ability, sheet[f"stats.{key}.score"])) is not None:
            draft.abilities[ability] = ability_modifier(score)
    skills = {excerpt(name): skill for name, skill in sheet["skills"].entries() if excerpt(name)}
    for name in remarks.first(list(skills), SHEET_ENTRIES):
        _read_skill(read_term(name, CHARACTER_SKILLS, remarks), skills[name], draft, remarks)
    if tools := _tools_in(sheet["text.prof.value.data"] or sheet["text.prof.value"]):
        remarks.add(ToolsFromText(tools))
    for tool in tools:
        draft.check(tool).training = PROFICIENT
    for key in ("bonusesSkills", "bonusesStats", "bonuses"):
        if sheet[key]:
            remarks.add(NotCounted(Term("Long Story Short"), key))
    name = remarks.shorten((sheet["name.value"] or sheet["name"]).word, NAME)
    return ImportedCharacter(name, fifth=draft.sheet(remarks))


def _read_skill(term: Term, skill: Node, draft: Draft, remarks: Remarks) -> None:
    check = draft.check(term)
    check.ability = SHORT_ABILITIES.get(skill["baseStat"].word, check.ability)
    training = skill["isProf"]
    if training.word in ("true", "false"):
        check.training = bool(training)
    else:
        check.training = fraction(training) or remarks.number(term, training) or 0
    check.bonus = remarks.number(term, skill["bonus"]) or 0
    check.total = remarks.number(term, skill["customModifier"])
    check.passive_total = remarks.number(term, skill["customPassive"])
    for key, value in skill.entries():
        if value and key not in _SKILL_KEYS:
            remarks.add(NotCounted(term, excerpt(f"{key} {value.word}")))


def _tools_in(notes: Node) -> tuple[Term, ...]:
    """The known tools that free text names."""
    # Older sheets keep HTML, and newer ones a tree of rich text.
    prose = plain_text(notes.text) or "".join(_prose(notes))
    words = re.findall(r"[\w'’]{1,30}", prose)[:_MOST_WORDS]
    found = (
        TOOLS.known(" ".join(words[start : start + length]))
        for start in range(len(words))
        for length in range(2, _LONGEST_TOOL + 1)
    )
    return tuple(dict.fromkeys(filter(None, found)))


def _prose(notes: Node) -> Iterator[str]:
    yield notes.text or notes["text"].text
    for child in notes["content"]:
        yield from _prose(child)
    if "text" not in notes:
        yield "\n"
