"""Python's settings, for a process in which any pause is a pause for every player."""

import asyncio
import gc
import sys
from time import perf_counter

from sys_tui.terminal.textual_internals import drop_strip_caches

_NEVER = 2**31 - 1
_GROWTH = 1.12
_MOST_TIME = 0.005
"""The share of the time for which full collections may stop the room."""
_LOOK_SECONDS = 0.5


def tune_threads() -> None:
    # Or a save would wait 5 ms for its turn, after each of its calls into SQLite.
    sys.setswitchinterval(0.0005)


def tune_collector() -> None:
    """Call once, in the running loop."""
    drop_strip_caches()
    gc.freeze()  # what is loaded already will never be garbage
    gc.set_threshold(500, 1, _NEVER)
    _collect_if_grown(sys.getallocatedblocks())


def _collect_if_grown(blocks_kept: int) -> None:
    """Python's own rule counts objects made, so it would stop a busy room often and for nothing."""
    began = perf_counter()
    if sys.getallocatedblocks() > _GROWTH * blocks_kept:
        gc.collect()
        blocks_kept = sys.getallocatedblocks()
    rest = max(_LOOK_SECONDS, (perf_counter() - began) / _MOST_TIME)
    asyncio.get_running_loop().call_later(rest, _collect_if_grown, blocks_kept)
