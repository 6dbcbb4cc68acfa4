"""A montage told as a story, round by round."""

from itertools import groupby

from bot.rules.montage.events import FaceDown, Shown
from bot.rules.montage.public import PublicMontage
from bot.rules.montage.state import Phase
from bot.views.markup import Markup, bold, dotted, quoted
from bot.views.montage.board import outcome_line, tally
from bot.views.montage.results import deed_text
from bot.views.wording import Say


def recap_lines(montage: PublicMontage, say: Say) -> list[Markup]:
    lines = [bold(montage.title or say("montage-untitled")), quoted(montage.scene)]
    numbered = enumerate(montage.deeds, 1)
    for number, deeds in groupby(numbered, key=lambda pair: _round_of(pair[1])):
        lines.append(Markup(f"### {say('round', round=number)}"))
        lines += (dotted(say("numbered", number=n), deed_text(deed, say)) for n, deed in deeds)
    if not montage.deeds:
        lines.append(say("recap-empty"))
    lines.append(Markup(f"\n{tally(montage.successes, montage.failures, montage.limits, say)}"))
    if montage.phase is Phase.CANCELLED:
        lines.append(say("montage-cancelled"))
    elif montage.outcome:
        lines += [outcome_line(montage, say), quoted(montage.told)]
    return [line for line in lines if line]


def _round_of(deed: Shown | FaceDown) -> int:
    return deed.round if isinstance(deed, FaceDown) else deed.action.round
