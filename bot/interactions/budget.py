"""A rate with room for a burst."""

import asyncio
from time import perf_counter


class Budget:
    __slots__ = ("_burst", "_checked", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._checked = perf_counter()

    def spend(self) -> bool:
        """Take one if there is one."""
        self._refill()
        if self._left < 1:
            return False
        self._left -= 1
        return True

    async def borrow(self) -> None:
        """Take one, and wait until it is earned."""
        self._refill()
        self._left -= 1
        await asyncio.sleep(-self._left / self._rate)

    def _refill(self) -> None:
        now = perf_counter()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
