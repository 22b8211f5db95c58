"""Each day's puzzles are made once, off the event loop, for everyone who asks."""

import asyncio
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from sys_tui.table.analysis import in_slices

if TYPE_CHECKING:
    from sys_tui.ai.puzzles import Puzzle


async def puzzles_for(day: date) -> "tuple[Puzzle, ...]":
    return await asyncio.shield(_making(day, asyncio.get_running_loop()))


@lru_cache(maxsize=2)
def _making(day: date, loop: asyncio.AbstractEventLoop) -> "asyncio.Task[tuple[Puzzle, ...]]":
    def steps() -> "Iterator[tuple[Puzzle, ...] | None]":
        from sys_tui.ai.puzzles import puzzles_in_steps  # on the thread, as it is slow to import

        yield from puzzles_in_steps(day)

    return loop.create_task(in_slices(steps()))
