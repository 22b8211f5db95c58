"""What can wait is done when the event loop is idle, so that no key press queues behind it."""

import asyncio
from functools import lru_cache
from time import perf_counter

_QUIET_TURN_SECONDS = 0.0002
_MOST_TURNS = 12
"""Or a loop that is never quiet would stop every game."""


@lru_cache(maxsize=1)
def _queue(_loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()


async def wait_until_idle() -> None:
    """Returns to one caller at a time, when a turn of the loop has had little else to do."""
    async with _queue(asyncio.get_running_loop()):
        for _ in range(_MOST_TURNS):
            began = perf_counter()
            await asyncio.sleep(0)
            if perf_counter() - began < _QUIET_TURN_SECONDS:
                return
