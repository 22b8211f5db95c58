"""Python's settings, for a process in which any pause is a pause for every player."""

import asyncio
import gc
import sys
from dataclasses import dataclass
from time import perf_counter

from sys_tui.terminal.textual_internals import drop_strip_caches

_NEVER = 2**31 - 1
_GROWTH = 1.12
_MOST_TIME = 0.005
"""The share of the time for which full collections may stop the room."""
_URGENT_GROWTH = 1.5
"""Past this, time is no object: each visitor who leaves is garbage, and they may come in floods."""
_LOOK_SECONDS = 0.5
_YOUNG_OBJECTS = 500
_YOUNG_SECONDS = 0.05


@dataclass(frozen=True)
class Collection:
    """The last full collection, which says when the next is due.

    Python's own rule counts objects made, so it would stop a busy room often and for nothing.
    """

    blocks_kept: int
    seconds: float = 0
    ended_at: float = 0

    def next_is_due(self, blocks: int, now: float) -> bool:
        rested = now >= self.ended_at + self.seconds / _MOST_TIME
        return blocks > self.blocks_kept * (_GROWTH if rested else _URGENT_GROWTH)


def tune_threads() -> None:
    # Or a save would wait 5 ms for its turn, after each of its calls into SQLite.
    sys.setswitchinterval(0.0005)


def tune_collector() -> None:
    """Call once, in the running loop."""
    drop_strip_caches()
    gc.freeze()  # what is loaded already will never be garbage
    gc.set_threshold(_YOUNG_OBJECTS, 1, _NEVER)
    if gc.get_threshold()[2] != _NEVER:
        # The incremental collector of Python 3.14.0 to 3.14.4 ignores it, and marks the whole heap.
        gc.disable()
        _collect_young()
    _collect_when_due(Collection(sys.getallocatedblocks()))


def _collect_young() -> None:
    if gc.get_count()[0] > _YOUNG_OBJECTS:
        gc.collect(0)
    asyncio.get_running_loop().call_later(_YOUNG_SECONDS, _collect_young)


def _collect_when_due(last: Collection) -> None:
    began = perf_counter()
    if last.next_is_due(sys.getallocatedblocks(), began):
        gc.collect()
        ended = perf_counter()
        last = Collection(sys.getallocatedblocks(), ended - began, ended)
    asyncio.get_running_loop().call_later(_LOOK_SECONDS, _collect_when_due, last)
