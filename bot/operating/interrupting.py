"""Lets a command clean up after itself when it is told to stop."""

import asyncio
import signal
from collections.abc import Awaitable
from typing import TypeVar

from bot.operating.advice import Stop

T = TypeVar("T")


def run_until_stopped(work: Awaitable[T]) -> T:
    """Like `asyncio.run`, but SIGTERM and Ctrl-C cancel the work, once, and raise `Stop`."""
    heard: list[int] = []

    async def attend() -> T:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)

        def stop(number: int, _frame: object) -> None:
            if not heard and not task.done():
                heard.append(number)
                loop.call_soon_threadsafe(task.cancel)

        signal.signal(signal.SIGINT, stop)
        signal.signal(signal.SIGTERM, stop)
        return await task

    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        return asyncio.run(attend())
    except asyncio.CancelledError:
        raise Stop("Stopped before the end. No partial copy is left.", 128 + heard[0]) from None
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
