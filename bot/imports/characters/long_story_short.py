"""A Long Story Short character sheet."""

import math
import re
from collections.abc import Iterator

from bot.imports.characters.foundry_effects import fraction
from bot.imports.characters.long_story_bonuses import Bonuses, evaluate
from bot.imports.characters.sheets import (
    HALFLING_LUCKY,
    INITIATIVE,
    LEVEL_TERM,
    PROFICIENCY_TERM,
    PROFICIENT,
    RELIABLE_TALENT,
    SHORT_ABILITIES,
    Draft,
    ImportedCharacter,
    NotCounted,
    read_term,
)
from bot.imports.documents import parse_json
from bot.imports.markup import plain_text
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.caps import NAME, SHEET_ENTRIES
from bot.rules.fifth.d20 import PASSIVE_ADVANTAGE, PASSIVE_BASE
from bot.rules.sheets import ability_modifier, proficiency_at
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.vocabulary import (
    ABILITIES,
    CHARACTER_SKILLS,
    SAVE_OF,
    SAVES,
    TOOLS,
    spellings_of,
)
from bot.rules.values import Term

_MOST_WORDS = 1000
_MOST_LETTERS = 20_000
_LONGEST_TOOL = 4
_SKILL_KEYS = (
    "name",
    "label",
    "baseStat",
    "isProf",
    "bonus",
    "customModifier",
    "customPassive",
    "bonusExpr",
)
_RELIABLE = Phrases({RELIABLE_TALENT: spellings_of(RELIABLE_TALENT)})
_RELIABLE_FROM = {"2014": 11, "2024": 7}
# The feature is named after the species, in every language.
_HALFLING = Phrases({HALFLING_LUCKY: " ".join(spellings_of(HALFLING_LUCKY)).split()})


class ToolsFromText(Remark):
    terms: tuple[Term, ...]


class FeaturesInferred(Remark):
    terms: tuple[Term, ...]


class SaveTotalsTaken(Remark):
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

    bonuses = Bonuses(sheet, draft, remarks)
    for key, ability in SHORT_ABILITIES.items():
        # The stored `modifier` is often stale.
        if (score := remarks.number(ability, sheet[f"stats.{key}.score"])) is not None:
            raised = bonuses.number(score, f"stat.{key}.score")
            draft.abilities[ability] = ability_modifier(math.floor(raised))
    _read_saves(sheet["saves"], draft, remarks)
    skills = {excerpt(name): skill for name, skill in sheet["skills"].entries() if excerpt(name)}
    for name in remarks.first(list(skills), SHEET_ENTRIES):
        _read_skill(read_term(name, CHARACTER_SKILLS, remarks), skills[name], draft, remarks)
    if tools := _tools_in(sheet["text.prof.value.data"] or sheet["text.prof.value"]):
        remarks.add(ToolsFromText(tools))
    for tool in tools:
        draft.check(tool).training = PROFICIENT
    if (
        initiative := _number(INITIATIVE, sheet["vitality.initiative.value"], draft, remarks)
    ) is not None:
        check = draft.check(INITIATIVE)
        check.bonus = initiative - draft.modifier(check)
    for term in draft.checks:
        _apply_bonuses(term, bonuses, draft)
    bonuses.report_unread()
    draft.features += _features(sheet, document["edition"].word, draft.level or 1)
    if draft.features:
        remarks.add(FeaturesInferred(tuple(draft.features)))
    for key in ("bonusesSkills", "bonusesStats"):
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
    check.bonus = sum(
        _number(term, skill[key], draft, remarks) or 0 for key in ("bonus", "bonusExpr")
    )
    check.total = _number(term, skill["customModifier"], draft, remarks)
    check.passive_total = remarks.number(term, skill["customPassive"])
    for key, value in skill.entries():
        if value and key not in _SKILL_KEYS:
            remarks.add(NotCounted(term, excerpt(f"{key} {value.word}")))


def _number(term: Term, written: Node, draft: Draft, remarks: Remarks) -> int | None:
    value = evaluate(written, draft)
    return remarks.number(term, written) if value is None else math.floor(value)


def _read_saves(saves: Node, draft: Draft, remarks: Remarks) -> None:
    for key, ability in SHORT_ABILITIES.items():
        _read_skill(SAVE_OF[ability], saves[key], draft, remarks)
    # Some sheets have each proficient save's whole modifier where its extra bonus belongs.
    lines = {term: line for term in SAVES.terms if (line := draft.check(term)).bonus}
    if lines and all(
        one.training and draft.modifier(one) == 2 * one.bonus for one in lines.values()
    ):
        remarks.add(SaveTotalsTaken(tuple(lines)))
        for line in lines.values():
            line.bonus = 0


def _apply_bonuses(term: Term, bonuses: Bonuses, draft: Draft) -> None:
    line = draft.checks[term]
    ability, skill = (line.ability or "")[:3].lower(), term.lower()
    if term in SAVES.terms:
        own, shared = [f"save.{ability}", "save.all"], []
        line.training = bonuses.number(line.training, f"prof.save.{ability}")
    else:
        own, shared = [], [f"stat.{ability}.check", "check.all"]
        if term in ABILITIES.terms:
            # An ability's advantage reaches its skills at the table, so it is listed once.
            own, shared = shared, []
        elif term == INITIATIVE:
            own = ["initiative"]
        else:
            own = [f"skill.{skill}"]
            line.training = bonuses.number(line.training, f"prof.skill.{skill}")
    modes = bonuses.modes(*own)
    line.advantage, line.disadvantage = "advantage" in modes, "disadvantage" in modes
    plain = draft.modifier(line)
    line.bonus += math.floor(bonuses.number(plain, *own, *shared)) - plain
    passive = PASSIVE_BASE + draft.modifier(line)
    line.passive_bonus = math.floor(bonuses.number(passive, f"passive.{skill}")) - passive
    modes = bonuses.modes(f"passive.{skill}")
    swing = ("advantage" in modes and not line.advantage) - (
        "disadvantage" in modes and not line.disadvantage
    )
    line.passive_bonus += PASSIVE_ADVANTAGE * swing


def _features(sheet: Node, edition: str, level: int) -> Iterator[Term]:
    """The sheet has no list of them."""
    rogue = "rogue" in (sheet["info.charClass.id"].word, sheet["info.charClass.value"].word.lower())
    notes = (sheet[f"text.{key}.value"] for key in ("traits", "features", "feats"))
    if (rogue and level >= _RELIABLE_FROM.get(edition, _RELIABLE_FROM["2014"])) or any(
        _RELIABLE.split(_text_of(one["data"] or one)[:_MOST_LETTERS])[0] for one in notes
    ):
        yield RELIABLE_TALENT
    if _HALFLING.split(f"{sheet['info.race.id'].word} {sheet['info.race.value'].word}")[0]:
        yield HALFLING_LUCKY


def _text_of(notes: Node) -> str:
    """Older sheets keep HTML, and newer ones a tree of rich text."""
    return plain_text(notes.text) or "".join(_prose(notes))


def _tools_in(notes: Node) -> tuple[Term, ...]:
    """The known tools that free text names."""
    words = re.findall(r"[\w'’]{1,30}", _text_of(notes))[:_MOST_WORDS]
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
