"""A character of Foundry's dnd5e system."""

import re

from bot.imports.characters.foundry_effects import Effects, fraction, system_of
from bot.imports.characters.sheets import (
    HALF,
    HALFLING_LUCKY,
    INITIATIVE,
    LEVEL_TERM,
    LUCKY_TRAITS,
    PROFICIENT,
    RELIABLE_TALENT,
    SHORT_ABILITIES,
    STEALTH,
    Draft,
    ImportedCharacter,
    NotCounted,
    PassingEffect,
    SheetLine,
    features_among,
)
from bot.imports.markup import SKILL_KEYS, TOOL_KEYS
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.caps import NAME, SHEET_ENTRIES
from bot.rules.sheets import ability_modifier
from bot.rules.typed.vocabulary import CHARACTER_FEATURES, SAVE_OF
from bot.rules.values import Term

_ATHLETIC = ("Strength", "Dexterity", "Constitution")
_OBSERVED = ("Perception", "Investigation")
_OBSERVANT_BONUS = _ALERT_BONUS = 5
_RELIABLE_FACE = 10
_FLAGS = (
    *("jackOfAllTrades", "remarkableAthlete", "observantFeat", "toolExpertise", "diamondSoul"),
    *("initiativeAlert", "initiativeAdv", "reliableTalent", "halflingLucky"),
)
_EVERY_CHECK = Term("Global bonus")
_CONDITIONS = ("poisoned", "frightened", "exhaustion")
_ADDEND = re.compile(r"([+\- ]*)([^+\-]+)")
_BEARS_ON_CHECKS = re.compile(
    r"^system\.(skills|tools)\.|^system\.abilities\.\w+\.(value|mod|check|save)"
    r"|^system\.attributes\.init\.|^system\.rolls\.ability\.\w+\.(proficiency|min|max)$"
    r"|^flags\..*advantage\.(skill|ability\.(check|save|all)|all)|^check(:|$)"
)


class UsualAbilityTaken(Remark):
    tool: Term
    ability: Term


def is_foundry_character(document: Node) -> bool:
    return document["type"].word == "character" and "abilities" in system_of(document)


def read_foundry_character(actor: Node, remarks: Remarks) -> ImportedCharacter:
    sheet = _Reading(actor, remarks).draft().sheet(remarks)
    return ImportedCharacter(remarks.shorten(actor["name"].word, NAME), fifth=sheet)


def _is_in_use(item: Node) -> bool:
    system = system_of(item)
    # Before version 3.2 of the system, 1 meant "required" and 2 "attuned".
    awaits_attunement = system["attunement"].word in ("required", "1") and not system["attuned"]
    return not awaits_attunement and (bool(system["equipped"]) or "equipped" not in system)


def _is_noisy_armour(item: Node) -> bool:
    system = system_of(item)
    noisy = system["stealth"] or any(p.word == "stealthDisadvantage" for p in system["properties"])
    return bool(noisy and system["equipped"])


class _Reading:
    def __init__(self, actor: Node, remarks: Remarks) -> None:
        self._actor = actor
        self._remarks = remarks
        self._effects = Effects(actor, filter(_is_in_use, actor["items"]), remarks)
        self._draft = Draft()
        self._bonuses: dict[str, int] = {}
        self._modes: dict[str, set[int | None]] = {}
        self._flags = {name: bool(self._effects.word(f"flags.dnd5e.{name}")) for name in _FLAGS}
        classes = [system_of(item) for item in actor["items"] if item["type"].word == "class"]
        self._draft.level = sum(remarks.number(LEVEL_TERM, each["levels"]) or 0 for each in classes)
        self._revised = any(each["source.rules"].word == "2024" for each in classes)

    def draft(self) -> Draft:
        draft, effects = self._draft, self._effects
        if effects.changes(path := "system.attributes.prof"):
            draft.proficiency_bonus = int(effects.number(path, draft.proficiency))
        for key, ability in SHORT_ABILITIES.items():
            path = f"system.abilities.{key}.value"
            if (score := self._remarks.number(ability, effects.stored(path))) is not None:
                draft.abilities[ability] = ability_modifier(int(effects.number(path, score)))
        self._read_features()
        for ability in SHORT_ABILITIES.values():
            self._read_ability(ability)
            self._read_save(ability)
        self._read_initiative()
        for key, skill in SKILL_KEYS.items():
            self._read_skill(f"system.skills.{key}", skill)
        self._read_tools()
        if any(map(_is_noisy_armour, self._actor["items"])):
            draft.check(STEALTH).disadvantage = True
        for effect in self._actor["effects"]:
            if not effect["disabled"] and any(s.word in _CONDITIONS for s in effect["statuses"]):
                self._remarks.add(PassingEffect(Term(excerpt(effect["name"].word) or "…")))
        effects.report_unread(_BEARS_ON_CHECKS)
        return draft

    def _read_ability(self, ability: Term) -> None:
        check, path = self._draft.check(ability), f"system.abilities.{ability[:3].lower()}"
        check.bonus = self._bonus(
            ability,
            *(f"{path}.bonuses.check", f"{path}.check.roll.bonus"),
            *("system.bonuses.abilities.check", "system.rolls.ability.check.bonus"),
        )
        self._read_modes(check, f"{path}.check.roll.mode", "system.rolls.ability.check.mode")
        # The 2024 rules keep Jack of All Trades for skills.
        if not self._revised:
            self._give_half(check)

    def _read_features(self) -> None:
        feats = [item for item in self._actor["items"] if item["type"].word == "feat"]
        names = [
            one.word for feat in feats for one in (feat["name"], system_of(feat)["identifier"])
        ]
        names += [RELIABLE_TALENT] if self._flags["reliableTalent"] else []
        traits = {one["name"].word for one in feats if system_of(one)["type.value"].word == "race"}
        names += [HALFLING_LUCKY] if self._flags["halflingLucky"] or traits & LUCKY_TRAITS else []
        self._draft.features += features_among(names, CHARACTER_FEATURES)

    def _read_save(self, ability: Term) -> None:
        term, path = SAVE_OF[ability], f"system.abilities.{ability[:3].lower()}"
        save = self._trained(term, f"{path}.proficient")
        if self._flags["diamondSoul"]:
            save.training = max(save.training, PROFICIENT)
        save.bonus = self._bonus(
            term,
            *(f"{path}.bonuses.save", f"{path}.save.roll.bonus"),
            *("system.bonuses.abilities.save", "system.rolls.ability.save.bonus"),
        )
        self._read_modes(save, f"{path}.save.roll.mode", "system.rolls.ability.save.mode")
        self._name_floor(term, f"{path}.save.roll.min")

    def _read_initiative(self) -> None:
        check, path, flags = self._draft.check(INITIATIVE), "system.attributes.init", self._flags
        chosen = self._effects.word(f"{path}.ability").word
        check.ability = SHORT_ABILITIES.get(chosen, check.ability)
        check.bonus = self._bonus(INITIATIVE, f"{path}.bonus", f"{path}.roll.bonus")
        if check.ability:
            check.bonus += self._draft.check(check.ability).bonus
        self._read_modes(check, f"{path}.roll.mode")
        check.advantage |= flags["initiativeAdv"] or (flags["remarkableAthlete"] and self._revised)
        if not self._revised:
            check.bonus += _ALERT_BONUS * flags["initiativeAlert"]
            self._give_half(check)
        elif flags["initiativeAlert"]:
            check.training = PROFICIENT

    def _name_floor(self, term: Term, path: str, covered: int = 1) -> None:
        """A lowest face for the d20, unless a feature that is counted gives as much."""
        if (lowest := self._effects.word(path).number or 0) > covered:
            self._remarks.add(NotCounted(term, f"d20 ≥ {lowest}"))

    def _read_skill(self, path: str, skill: Term) -> None:
        check = self._read_check(path, skill, "skill")
        check.passive_bonus = self._bonus(skill, f"{path}.bonuses.passive")
        if self._flags["observantFeat"] and skill in _OBSERVED:
            check.passive_bonus += _OBSERVANT_BONUS
        if self._flags["remarkableAthlete"] and self._revised and skill == "Athletics":
            check.advantage = True
        self._give_half(check)

    def _read_tools(self) -> None:
        system = system_of(self._actor)
        keys = [key for key, _ in system["tools"].entries()]
        keys += [
            key.split(".")[2] for key in self._effects.paths if key.startswith("system.tools.")
        ]
        names = {TOOL_KEYS.get(key) or Term(excerpt(key).capitalize()): key for key in keys}
        for tool in self._remarks.first([name for name in names if name], SHEET_ENTRIES):
            if tool not in self._draft.checks:
                check = self._read_check(f"system.tools.{names[tool]}", tool, "tool")
                if self._flags["toolExpertise"] and check.training == PROFICIENT:
                    check.training *= 2
        for key in system["traits.toolProf.value"]:
            if (old := TOOL_KEYS.get(key.word)) and old not in self._draft.checks:
                self._draft.check(old).training = PROFICIENT

    def _trained(self, term: Term, path: str) -> SheetLine:
        line, stored = self._draft.check(term), self._effects.stored(path)
        training = fraction(stored) or self._remarks.number(term, stored) or 0
        line.training = self._effects.number(path, training)
        return line

    def _read_check(self, path: str, term: Term, kind: str) -> SheetLine:
        check = self._trained(term, f"{path}.value")
        ability = self._effects.word(f"{path}.ability").word
        chosen = SHORT_ABILITIES.get(ability, check.ability)
        # Foundry gives any new tool Intelligence, but checks take thieves' tools with Dexterity.
        if kind == "tool" and check.ability and chosen != check.ability:
            self._remarks.add(UsualAbilityTaken(term, check.ability))
        else:
            check.ability = chosen
        check.bonus = self._bonus(
            term,
            *(f"{path}.bonuses.check", f"{path}.roll.bonus"),
            *(f"system.bonuses.abilities.{kind}", f"system.rolls.ability.{kind}.bonus"),
        )
        if check.ability:
            check.bonus += self._draft.check(check.ability).bonus
        self._read_modes(check, f"{path}.roll.mode", f"system.rolls.ability.{kind}.mode")
        reliable = RELIABLE_TALENT in self._draft.features and check.training >= PROFICIENT
        self._name_floor(term, f"{path}.roll.min", _RELIABLE_FACE if reliable else 1)
        return check

    def _give_half(self, check: SheetLine) -> None:
        athlete = self._flags["remarkableAthlete"] and not self._revised
        if check.training < PROFICIENT and athlete and check.ability in _ATHLETIC:
            check.training, check.rounds_up = HALF, True
        elif check.training < PROFICIENT and self._flags["jackOfAllTrades"]:
            check.training = HALF

    def _read_modes(self, check: SheetLine, *paths: str) -> None:
        for path in paths:
            if path not in self._modes:
                self._modes[path] = {Node(mode).number for mode in self._effects.formulas(path)}
            check.advantage |= 1 in self._modes[path]
            check.disadvantage |= -1 in self._modes[path]

    def _bonus(self, term: Term, *paths: str) -> int:
        for path in paths:
            if path not in self._bonuses:
                is_global = path.startswith(("system.bonuses", "system.rolls"))
                source = _EVERY_CHECK if is_global else term
                formulas = self._effects.formulas(path)
                self._bonuses[path] = sum(self._sum(each, source) for each in formulas)
        return sum(self._bonuses[path] for path in paths)

    def _sum(self, formula: str, source: Term) -> int:
        """The numbers and references in a formula. Dice and functions get a remark."""
        known = {
            f"@abilities.{key}.mod": self._draft.abilities.get(ability, 0)
            for key, ability in SHORT_ABILITIES.items()
        }
        known |= dict.fromkeys(("@prof", "@attributes.prof"), self._draft.proficiency)
        addends = [("", formula)] if "(" in formula else _ADDEND.findall(formula)
        total = 0
        for signs, addend in addends:
            value = known.get(addend.strip(), Node(addend.partition("[")[0]).number)
            if value is None:
                self._remarks.add(NotCounted(source, excerpt(signs + addend)))
            else:
                total += -value if signs.count("-") % 2 else value
        return total
