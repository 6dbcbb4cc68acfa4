"""What a sentence of an adventure says that a success reveals, without the check itself."""

import re
from collections.abc import Sequence

from bot.rules.caps import NOTE
from bot.rules.typed.vocabulary import Words

Span = tuple[int, int]

_WORDS = Words("findings")
_THAT = rf"[,:]? {_WORDS.pattern('that')}\b"
_REVEALS = re.compile(
    rf"(?:[^ .;]+ +){{0,8}}?"
    rf"(?:{_WORDS.pattern('reveals')}\b(?:{_THAT})?|{_WORDS.pattern('learns')}{_THAT})",
    re.IGNORECASE,
)
_ONLY_REVEALS = re.compile(rf"\w+ {_WORDS.pattern('reveals', 'learns')}\.?")
_NEEDS = re.compile(
    rf"(?:\b{_WORDS.pattern('needs')}|^{_WORDS.pattern('reveals', 'learns')}):?$", re.IGNORECASE
)
_SUCCESS = re.compile(rf"{_WORDS.pattern('success')}\b(?! \w+ [0-9])", re.IGNORECASE)
_LEAD = re.compile(_WORDS.pattern("lead") + "?", re.IGNORECASE)
_OTHERWISE = re.compile(rf"[, ]*{Words('prose').pattern('or')} ")
_LEFT_OVER = re.compile(r"\([ ,;:]*\)|(?<=\()[ ,;:]+|[ ,;:]+(?=[,;:.!?)])")
_NOT_FOUND_OUT = re.compile(
    rf",? {_WORDS.pattern('but not')} .*| \((?:\w+ )?{_WORDS.pattern('reveals', 'learns')}\)"
)
_GAPS = ("(", *(f" {mark}" for mark in ",;:.!?)"))
_DASHES = ":—–-|→"
_LOOSE = f" ,;.{_DASHES}"
_LONGEST_LEAD = 4
_NEAR = 2


def finding(sentence: str, checks: Sequence[Span], which: int, following: str) -> str:
    """Of one of the sentence's checks. `following` is the next sentence, if that has no DC."""
    near = range(max(0, which - _NEAR), min(len(checks), which + _NEAR + 1))
    later = [_before(sentence, checks, at) for at in range(which + 1, near.stop + 1)]
    after = next(filter(None, later), "")
    if told := _revealed(after) or (after[:1] in _DASHES and _neat(after)):
        return told
    if success := _SUCCESS.match(following):
        rest = following[success.end() :]
        return _revealed(rest.lstrip()) or _neat(rest)
    between = [*(_before(sentence, checks, at) for at in range(near.start, which + 1)), *later]
    if between[0] and _ONLY_REVEALS.fullmatch(between[-1]):
        between.pop()
    elif _NEEDS.search(between[0]):
        return ""  # The check is a part of the sentence, which would not stand without it.
    return _neat(" ".join(between)) or _neat(following)


def by_tier(told: str, tiers: int) -> list[str]:
    """`DC 10/15: a door / its key`. With no such division, the lowest would give all away."""
    if tiers == 1:
        return [told]
    parts = re.split(" ?[/;] ", told)
    return [*map(_neat, parts)] if len(parts) == tiers else [""] * (tiers - 1) + [told]


def excerpt(text: str, around: int = 0) -> str:
    """As much as a note holds, cut between words."""
    if len(text) <= NOTE.most:
        return text
    start = max(0, min(around - NOTE.most // 2, len(text) - NOTE.most + 2))
    end = start + NOTE.most - 2
    part = text[start:end]
    part = "…" + part.split(" ", 1)[-1] if start else part
    return part.rsplit(" ", 1)[0] + "…" if end < len(text) else part


def _before(sentence: str, checks: Sequence[Span], which: int) -> str:
    """The text since the previous check, without the words that lead up to this one."""
    start = checks[which - 1][1] if which else 0
    if which == len(checks):
        return sentence[start:].strip()
    words = sentence[start : checks[which][0]].rsplit(None, _LONGEST_LEAD)
    while words and _LEAD.fullmatch(words[-1].strip(",")):
        words.pop()
    return " ".join(words).strip().rstrip(",")


def _revealed(text: str) -> str:
    """What follows `or` is what a failure costs."""
    verb = None if _OTHERWISE.match(text) else _REVEALS.match(text)
    return _neat(text[verb.end() :]) if verb else ""


def _neat(text: str) -> str:
    """As a sentence, or nothing if it has no words."""
    if any(map(text.__contains__, _GAPS)):
        text = _LEFT_OVER.sub("", _LEFT_OVER.sub("", text))
    text = _NOT_FOUND_OUT.sub("", text)
    if text.count("(") != text.count(")"):
        text = text.replace("(", "").replace(")", "")
    text = " ".join(text.strip(_LOOSE).split())
    if not any(map(str.isalpha, text)):
        return ""
    return excerpt(text[0].upper() + text[1:] + ("" if text[-1] in '!?…"”»' else "."))
