"""A challenge as a book or a Director writes it: what players read, and what the Director does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.imports.adventures.montage_words import (
    LABELS,
    PROSE,
    Field,
    folded,
    literal,
    phrase,
    plainly,
    suggestion,
)
from bot.imports.remarks import NumberUnreadable, Remark, Remarks, excerpt
from bot.rules.caps import NAME, NOTE, PASSAGE, TITLE, Cap
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.plan import ROUNDS, SUGGESTED, USES, Challenge
from bot.rules.montage.typed_challenges import read_challenge, read_description
from bot.rules.typed.names import fold, tidy
from bot.rules.typed.reading import read_list, read_number
from bot.rules.typed.vocabulary import Words, language_typed_in
from bot.rules.values import Language, Refusal, Term

_BRACKETED = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_SENTENCES = re.compile(r"(?<=[.!?…]) (?=[^\W\d_]|[(\"«“])|\n")
_INSTRUCTION, _INCURRED = phrase("instruction", "test", "incurred", "opens"), phrase("incurred")
_IF, _OPENS, _NOT, _OR = phrase("if", "after"), phrase("opens"), phrase("not"), phrase("or")
_ORDINALS = ("1", "2", "3", "4")
_NTH = rf"(?:{PROSE.pattern(*_ORDINALS)}|[0-9]{{1,2}})"
_END, _ROUND = PROSE.pattern("round's end", "after"), PROSE.pattern("round")
_DUE = re.compile(
    rf"(?<!\w){_END} (?:\w{{1,3}} )?"
    rf"(?:({_NTH})-?\w{{0,2}} (?:\w{{1,12}} ){{0,2}}{_ROUND}|{_ROUND} ({_NTH}))(?!\w)"
)
_USES = {uses: phrase(f"{uses} uses") for uses in (2, 3, 0)}
_SENTENCES_READ = 12
_WORDS_OF_A_SKILL = 3
_LONGEST_LIST = 500
_CLAUSE_TAIL = re.compile(r"[^,:–—]{1,25}, ")
"""Between `round` and its comma, as in `round of the montage test,`."""
_HOW_HARD = re.compile(
    rf"(?<!\w)({Words('difficulties').pattern(*Difficulty)}) (?:\w+ )?{PROSE.pattern('test')}(?!\w)"
)
_ANY_NAME = "It"


class NameCut(Remark):
    """What it had in brackets may be a difficulty, and is none that is known."""

    found: str
    name: str


class ConditionUnread(Remark):
    """It names no other challenge, so the Director decides when this one comes."""

    name: str
    condition: str


class DifficultyUnread(Remark):
    name: str
    found: str


@dataclass
class ChallengeDraft:
    name: str
    fields: list[Field] = field(default_factory=list)
    hidden: bool = False
    section: str = ""
    usually_due: int = 0
    """By the note on all the twists, unless it names a round of its own."""


def word_for(meaning: str, beside: str) -> str:
    """In the language of the text that it will stand beside."""
    return LABELS.shown(meaning, language_typed_in(beside, Language.EN))


def number_in(text: str, subject: str, cap: Cap, remarks: Remarks) -> int | None:
    try:
        number = _BRACKETED.sub("", text[: NAME.most]).rstrip(".")
        return remarks.clamp(subject, read_number(number), cap)
    except Refusal:
        remarks.add(NumberUnreadable(Term(excerpt(subject)), excerpt(text) or "…"))
        return None


def difficulty_in(text: str) -> Difficulty | None:
    try:
        return read_challenge(f"{_ANY_NAME} ({text[: NAME.most].rstrip('.')})").difficulty
    except Refusal:
        return None


def round_due(text: str) -> int:
    """`At the end of the first round` and `After round 1` are 1."""
    found = _DUE.search(folded(text))
    nth = (found[1] or found[2]) if found else "0"
    return ROUNDS.clamp(int(PROSE.meanings.get(nth, nth)))


def is_instruction(text: str) -> bool:
    return _INSTRUCTION.search(folded(text)) is not None


def challenge_of(draft: ChallengeDraft, remarks: Remarks) -> tuple[Challenge, str]:
    """With the words that say when it opens, which only the other challenges can explain."""
    reading = _Reading(remarks, Challenge("", hidden=draft.hidden, section=draft.section))
    reading.name(draft.name)
    for label, text in draft.fields:
        if text:
            reading.field(label, text)
    challenge = reading.finished()
    return challenge.but(due=challenge.due or draft.usually_due), reading.condition


def opened_by(condition: str, others: Sequence[str]) -> str | None:
    """The challenge that a condition asks to be overcome."""
    words = fold(plainly(condition))
    if exact := next((one for one in others if fold(one) == words), None):
        return exact
    named = [one for one in others if re.search(rf"(?<!\w){re.escape(fold(one))}(?!\w)", words)]
    longest = max(named, key=len, default="")
    rest = words.replace(fold(longest), " ")
    several = any(fold(one) in rest for one in named)
    return longest if longest and not (several or _NOT.search(rest)) else None


@dataclass
class _Reading:
    remarks: Remarks
    challenge: Challenge
    condition: str = ""
    notes: list[str] = field(default_factory=list)
    suggested: list[Term] = field(default_factory=list)

    def _set(self, **changes: object) -> None:
        self.challenge = self.challenge.but(**changes)

    def finished(self) -> Challenge:
        return self.challenge.but(
            notes=self.remarks.shorten("\n".join(self.notes), PASSAGE, multiline=True),
            suggested=self.remarks.first(list(dict.fromkeys(self.suggested)), SUGGESTED),
        )

    def name(self, found: str) -> None:
        """Neither Forge Steel nor the book has a field for a difficulty or a condition."""
        if literal(found) is None:
            found = excerpt(found, NOTE.most)
            found = _BRACKETED.sub(lambda one: "" if self._timing(one[1]) else one[0], found)
            found = self._unmarked(found)
        self._set(name=self.remarks.shorten(plainly(found), TITLE))

    def _unmarked(self, name: str) -> str:
        try:
            marked = read_challenge(name)
        except Refusal:
            if (bare := _BRACKETED.sub("", name).strip()) in ("", name):
                return name
            self.remarks.add(NameCut(name, excerpt(bare)))
            self.notes.append(name)
            return bare
        if not (marked.difficulty or marked.suggested or marked.uses != 1 or marked.description):
            return name
        self._take_marks(marked)
        self._prose(marked.description, public=True)
        return marked.name

    def _take_marks(self, marked: Challenge) -> None:
        self._set(difficulty=marked.difficulty or self.challenge.difficulty)
        self._set(uses=self.challenge.uses if marked.uses == 1 else marked.uses)
        self.suggested += marked.suggested

    def _timing(self, aside: str) -> bool:
        """Takes what stands in brackets, if it says when the challenge comes."""
        if due := round_due(aside):
            self._set(due=due, hidden=True)
        elif _IF.match(folded(aside)):
            self.condition = aside
        else:
            return False
        return True

    def field(self, label: str, text: str) -> None:
        name, remarks = self.challenge.name, self.remarks
        match label:
            case "" | "description" if literal(text) is not None:
                self._set(description=remarks.shorten(plainly(text), NOTE))
            case "" | "description" | "special":
                self._prose(self._after_brackets(text), public=label != "special")
            case "characteristics" | "skills":
                self._suggestions(label, text)
            case "consequence":
                self._set(consequence=remarks.shorten(plainly(text), NOTE))
            case "after":
                self.condition = text[: NOTE.most]
            case "phase":
                self._set(section=remarks.shorten(plainly(text), TITLE))
            case "uses" | "due":
                number = number_in(text, name, USES if label == "uses" else ROUNDS, remarks)
                self._set(**{} if number is None else {label: number})
            case "difficulty" | "tests" if difficulty := difficulty_in(text):
                self._set(difficulty=difficulty)
            case "notes":
                self.notes.append(plainly(text))
            case _:
                if label in ("difficulty", "tests"):
                    remarks.add(DifficultyUnread(name, excerpt(text)))
                self.notes.append(f"{word_for(label, text)}: {text}")

    def _after_brackets(self, text: str) -> str:
        """`(hard) Run` and `(if the gate is open) Run` belong to the name."""
        if not (aside := _BRACKETED.match(text[: NOTE.most])):
            return text
        if not self._timing(aside[1]):
            try:
                marked = read_challenge(f"{_ANY_NAME} ({aside[1]})")
            except Refusal:
                return text
            if marked.name != _ANY_NAME:
                return text
            self._take_marks(marked)
        return text[aside.end() :].lstrip(" :.–—-")

    def _prose(self, text: str, *, public: bool) -> None:
        *sentences, rest = _SENTENCES.split(f"{text}\n", _SENTENCES_READ)
        notes = []
        for sentence in filter(None, sentences):
            sentence = self._without_its_round(sentence)
            described = tidy(f"{self.challenge.description} {sentence}")
            if public and len(described) <= NOTE.most and _is_for_players(sentence):
                self._set(description=described)
            else:
                notes.append(sentence)
                self._rules_in(sentence[: PASSAGE.most], ruling=not public)
        self.notes += filter(None, [" ".join([*notes, rest]).strip()])

    def _without_its_round(self, sentence: str) -> str:
        """`After the first round, the roof falls` is a twist that reads `The roof falls`."""
        if not (self.challenge.hidden and (due := round_due(sentence))):
            return sentence
        self._set(due=self.challenge.due or due)
        if not (found := _DUE.match(folded(sentence))):
            return sentence
        tail = _CLAUSE_TAIL.match(sentence, found.end())
        rest = sentence[(tail if tail and is_instruction(tail[0]) else found).end() :]
        return _capitalised(rest) if (rest := rest.lstrip(" ,:–—-")).strip(".") else sentence

    def _rules_in(self, sentence: str, *, ruling: bool) -> None:
        words = folded(sentence)
        hard = _HOW_HARD.findall(words)
        if len(hard) == 1 and not (self.challenge.difficulty or _IF.search(words)):
            self._set(difficulty=difficulty_in(hard[0]))
        if found := _INCURRED.search(words):
            after = re.split(r"[,:] ", sentence[found.end() :], maxsplit=1)[-1]
            what = tidy(sentence[: found.start()] or after).strip(" ,.:–—")
            if len(what) <= NOTE.most and not self.challenge.consequence:
                self._set(consequence=what)
        elif _OPENS.search(words):
            self.condition = self.condition or sentence[: NOTE.most]
        elif self.challenge.uses == 1 and (ruling or is_instruction(sentence)):
            self._set(uses=next((uses for uses, said in _USES.items() if said.search(words)), 1))

    def _suggestions(self, label: str, text: str) -> None:
        """A list with more than names in it is also kept whole, in the notes."""
        if literal(text) is not None:
            self.suggested += filter(None, [Term(self.remarks.shorten(plainly(text), NAME))])
            return
        whole = len(text) <= _LONGEST_LIST
        for item in read_list(text[:_LONGEST_LIST].rstrip(".")):
            condition = _IF.search(folded(item))
            item = item[: condition.start()] if condition else item
            for part in filter(None, _alternatives(_BRACKETED.sub("", item))):
                term = suggestion(part) or (Term(part) if _is_a_name(part) else None)
                self.suggested += [term] if term else []
                whole = whole and bool(term)
            whole = whole and not (condition or _BRACKETED.search(item))
        if not whole:
            self.notes.append(f"{word_for(label, text)}: {text}")


def _alternatives(item: str) -> list[str]:
    cuts = [0, *(at for one in _OR.finditer(folded(item)) for at in one.span()), len(item)]
    return [item[start:end].strip(" .") for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _is_a_name(text: str) -> bool:
    """Directors invent skills."""
    short = len(text) <= NAME.most and len(text.split()) <= _WORDS_OF_A_SKILL
    return short and _is_for_players(text)


def _is_for_players(sentence: str) -> bool:
    try:
        read_description(sentence)
    except Refusal:
        return False
    return not (is_instruction(sentence) or round_due(sentence))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
