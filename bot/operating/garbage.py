"""When the garbage collector runs. Every interaction leaves cycles behind in discord.py.

Python's own thresholds cost more than a tenth of the throughput, and no one setting suits both a
crowd and a lone action.
"""

import gc

from bot.interactions.desk import Desk

_BRIEFLY = (2000, 5, 20)
"""The collector's pauses are what the slowest answers wait for."""
_SELDOM = (40_000, 3, 2)
"""With a crowd in hand, frequent collections would only go over it again and again."""
_CROWD = 40


def tune_collector(desk: Desk) -> None:
    """For the rest of the process, once the modules and catalogues, which never die, are loaded."""

    def plan_the_next(phase: str, _counts: dict[str, int]) -> None:
        if phase == "stop":
            gc.set_threshold(*(_SELDOM if desk.in_hand > _CROWD else _BRIEFLY))

    gc.freeze()
    gc.callbacks.append(plan_the_next)
