"""Challenges as the players see them, as the Director does, and as they are typed."""

import re
from collections.abc import Callable, Iterator, Sequence

from bot.rules.montage.plan import Challenge, Plan
from bot.rules.montage.public import PublicChallenge
from bot.rules.montage.typed_challenges import has_a_tail
from bot.views.markup import Markup, bold, dotted, escape, join, passage, shortened, small, struck
from bot.views.wording import Say

_LONGEST_IN_FULL_SIZE = 70
_NOTES_SHOWN = 200


def challenge_name(name: str, uses: int, say: Say, progress: int = 0) -> Markup:
    if uses == 1:
        return escape(name)
    mark = f"{progress}/{uses}" if uses else "↻"
    return say("challenge-marked", name=name, mark=mark)


def challenge_line(challenges: Sequence[PublicChallenge], say: Say) -> Markup:
    names = (
        struck(one.name) if one.overcome else challenge_name(one.name, one.uses, say, one.progress)
        for one in challenges
    )
    line = say.listing(names, " · ")
    return small(line) if len(line) > _LONGEST_IN_FULL_SIZE else line


def in_detail(challenges: Sequence[PublicChallenge], say: Say) -> Iterator[Markup]:
    for one in challenges:
        if one.overcome:
            yield struck(one.name)
            continue
        yield bold(challenge_name(one.name, one.uses, say, one.progress))
        if one.description:
            yield escape(one.description)
        if one.suggested:
            yield small(join(", ", map(say.term, one.suggested)))
    if any(not one.uses for one in challenges):
        yield small(say("challenge-legend"))


def secret_challenge(challenge: Challenge, say: Say, progress: int = 0) -> Markup:
    marks = [
        challenge.difficulty and say.name(challenge.difficulty),
        say("challenge-hidden") if challenge.hidden and not challenge.due else None,
        say("challenge-due", round=challenge.due) if challenge.hidden and challenge.due else None,
        challenge.after and say("challenge-after", name=challenge.after),
    ]
    name = challenge_name(challenge.name, challenge.uses, say, progress)
    return Markup(f"{name} ({join(', ', marks)})") if any(marks) else name


def notes_line(subject: str, notes: str, most: int = _NOTES_SHOWN) -> Markup:
    """On one line, and cut short. **Notes** and the challenge's card have the rest."""
    return join(
        " ", ["📝", subject and bold(f"{subject}:"), shortened(" ".join(notes.split()), most)]
    )


def as_players_read(challenge: Challenge, say: Say) -> list[Markup]:
    """A quote, which what follows it must not seem to be part of."""
    suggested = join(", ", map(say.term, challenge.suggested))
    read = join("\n", [challenge.description, suggested and small(suggested)])
    return [passage(read)] if read else []


def rule_lines(challenge: Challenge, say: Say) -> list[Markup]:
    lines = [
        challenge.section and say("challenge-phase", name=challenge.section),
        challenge.consequence and say("challenge-consequence", text=challenge.consequence),
        challenge.notes and join(" ", ["📝", challenge.notes]),
    ]
    return [Markup(one) for one in lines if one]


def by_phase(plan: Plan, line: Callable[[Challenge], Markup], current: str = "") -> list[Markup]:
    """With no phases, a line for each. Else a line for each phase, after those of none."""
    if not plan.sections:
        return [*map(line, plan.challenges)]
    lines = []
    for section in (None, *plan.sections):
        own = dotted(
            *(line(one) for one in plan.challenges if plan.section(one.section) == section)
        )
        name = bold(section.name) if section else None
        name = join(" ", ["▶️", name]) if section and section.name == current else name
        lines.append(join("\n", [name, own and small(own)]))
    return [one for one in lines if one]


def notes_of(plan: Plan, say: Say) -> list[Markup]:
    """Besides those of its challenges."""
    named = [
        (say("notes-general"), plan.notes),
        *((one.name, one.notes) for one in plan.sections),
        (say("notes-on-twists"), plan.twist_notes),
    ]
    return [join("\n", [bold(name), notes]) for name, notes in named if notes]


def preview(challenges: Sequence[Challenge], say: Say) -> list[Markup]:
    """What the players will see of them, and apart from it what they will not."""
    shown = [
        PublicChallenge(one.name, one.uses, 0, False, one.description, one.suggested)
        for one in challenges
        if not one.hidden
    ]
    warnings = [say("preview-tail", name=one.name) for one in challenges if has_a_tail(one.name)]
    lines = [*warnings, say("preview-public", count=len(shown)), *in_detail(shown, say)]
    secrets = [
        dotted(
            secret_challenge(one, say),
            *([one.description, join(", ", map(say.term, one.suggested))] if one.hidden else []),
            *rule_lines(one, say),
        )
        for one in challenges
        if one.hidden or one.difficulty or one.after or rule_lines(one, say)
    ]
    return [*lines, Markup(f"\n{say('recap-secrets')}"), *secrets] if secrets else lines


def typed_challenges(plan: Plan, say: Say, *, hidden: bool) -> str:
    """As `read_challenges` reads them."""
    return "\n".join(_typed(one, say) for one in plan.challenges if one.hidden == hidden)


def _typed(challenge: Challenge, say: Say) -> str:
    uses = {0: "*", 1: ""}.get(challenge.uses, f" x{challenge.uses}")
    marks = [say.name(challenge.difficulty)] if challenge.difficulty else []
    marks += map(say.term, challenge.suggested)
    name = re.sub(r"[,;](?![^()]*\))", r"\\\g<0>", challenge.name)
    line = name + uses + (f" ({', '.join(marks)})" if marks else "")
    return f"{line} | {challenge.description}" if challenge.description else line
