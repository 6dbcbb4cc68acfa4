"""What goes wrong with a request: an injected fault, or a rate limit."""

from dataclasses import dataclass
from time import monotonic


class Refused(Exception):
    def __init__(self, status, code=0, retry_after=0.1, *, everywhere=False):
        self.status = status
        self.body = {"code": code, "message": "Refused on loopback"}
        if status == 429:
            self.body |= {"retry_after": retry_after, "global": everywhere}


@dataclass
class Fault:
    """With no status, the request is only slow."""

    route: str
    status: int | None = None
    code: int = 0
    times: float = 1
    delay: float = 0
    cut: bool = False
    """The connection breaks in place of an answer."""
    hangs: bool = False
    """No answer comes for as long as the connection lasts."""
    done: bool = False
    """Discord does what was asked, and only its answer goes wrong."""
    only: int | None = None
    """The id of the one interaction whose requests it meets."""
    hits: int = 0


class Window:
    """So many requests in so many seconds, counted from the first of them."""

    def __init__(self, limit, seconds, *, everywhere=False):
        self._limit = self._left = limit
        self._seconds = seconds
        self._everywhere = everywhere
        self._ends = 0

    def take(self):
        """Gives the rate limit headers."""
        now = monotonic()
        if now >= self._ends:
            self._left, self._ends = self._limit, now + self._seconds
        rest = round(self._ends - now + 0.001, 3)
        if not self._left:
            raise Refused(429, retry_after=rest, everywhere=self._everywhere)
        self._left -= 1
        return {
            "X-RateLimit-Limit": str(self._limit),
            "X-RateLimit-Remaining": str(self._left),
            "X-RateLimit-Reset-After": str(rest),
        }
