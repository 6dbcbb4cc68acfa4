"""Which challenges are on the board: by phase, by what is overcome, and as twists come due."""

from bot.rules.montage.plan import Challenge, Plan, Section
from bot.rules.montage.reckoning import reckon
from bot.rules.montage.state import Gate, Montage
from bot.rules.typed.names import fold


def sections_so_far(montage: Montage) -> tuple[Section, ...]:
    """The last of them is being played."""
    sections, current = montage.plan.sections, montage.plan.section(montage.section)
    return sections[: sections.index(current) + 1 if current else 1]


def current_section(montage: Montage) -> Section | None:
    return next(reversed(sections_so_far(montage)), None)


def next_section(montage: Montage) -> Section | None:
    return next(iter(montage.plan.sections[len(sections_so_far(montage)) :]), None)


def gate_of(plan: Plan, challenge: Challenge) -> Gate | None:
    """Ruling: a repeatable challenge, which nothing overcomes, opens the next with one success."""
    if not challenge.after:
        return None
    earlier = plan.challenge(challenge.after)
    return Gate(challenge.after, max(1, earlier.uses if earlier else 1))


def is_unlocked(montage: Montage, challenge: Challenge) -> bool:
    gate = gate_of(montage.plan, challenge)
    return gate is None or reckon(montage).progress.get(fold(gate.challenge), 0) >= gate.successes


def is_in_its_phase(montage: Montage, challenge: Challenge) -> bool:
    own = montage.plan.section(challenge.section) if challenge.section else None
    return own is None or own == current_section(montage)


def is_on_the_board(montage: Montage, challenge: Challenge) -> bool:
    return not challenge.hidden and _has_come(montage, challenge)


def _has_come(montage: Montage, challenge: Challenge) -> bool:
    return is_in_its_phase(montage, challenge) and is_unlocked(montage, challenge)


def visible_challenges(montage: Montage) -> list[Challenge]:
    return [one for one in montage.plan.challenges if is_on_the_board(montage, one)]


def known_challenges(montage: Montage) -> list[Challenge]:
    """With those of earlier phases, to which a correction can still move a test."""
    past = {"", *(one.name for one in sections_so_far(montage))}
    return [
        one
        for one in montage.plan.challenges
        if one.section in past and not one.hidden and is_unlocked(montage, one)
    ]


def twists_due(montage: Montage, rounds_played: int) -> list[Challenge]:
    """Ruling: a twist that opens after another challenge is due once that one is overcome."""
    timed = (one for one in montage.plan.challenges if one.hidden and (one.due or one.after))
    return [one for one in timed if one.due <= rounds_played and _has_come(montage, one)]


def put_on_the_board(montage: Montage, challenge: Challenge) -> Challenge:
    """Whatever it was waiting for."""
    current = current_section(montage)
    if current and not is_in_its_phase(montage, challenge):
        challenge = challenge.but(section=current.name)
    after = challenge.after if is_unlocked(montage, challenge) else ""
    return challenge.but(hidden=False, after=after)
