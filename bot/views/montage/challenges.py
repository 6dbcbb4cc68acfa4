"""Challenges as the players see them, as the Director does, and as they are typed."""

import re
from collections.abc import Iterator, Sequence

from bot.rules.montage.plan import Challenge, Plan
from bot.rules.montage.public import PublicChallenge
from bot.rules.montage.typed_challenges import has_a_tail
from bot.views.markup import Markup, bold, dotted, escape, join, small, struck
from bot.views.wording import Say

_LONGEST_IN_FULL_SIZE = 70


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
        say("challenge-hidden") if challenge.hidden else None,
    ]
    name = challenge_name(challenge.name, challenge.uses, say, progress)
    return Markup(f"{name} ({join(', ', marks)})") if any(marks) else name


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
        )
        for one in challenges
        if one.hidden or one.difficulty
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
