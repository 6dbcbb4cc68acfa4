"""Work on a whole file or log, which must hold up no table."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_TURN_SECONDS = 0.0005

# One thread: a second would work no faster, and would take more turns from the event loop.
_WORKER = ThreadPoolExecutor(1, thread_name_prefix="files")


async def giving_way(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """An action changes threads some twenty times, and at each would wait out the worker's turn."""

    def in_short_turns() -> T:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_TURN_SECONDS)
        try:
            return work(*args, **kwargs)
        finally:
            sys.setswitchinterval(usual)

    return await asyncio.get_running_loop().run_in_executor(_WORKER, in_short_turns)
