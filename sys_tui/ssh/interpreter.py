"""Python's settings, for a process in which any pause is a pause for every player."""

import asyncio
import gc
import sys

_NEVER = 2**31 - 1
_GROWTH = 1.12
_LOOK_SECONDS = 0.5


def tune_threads() -> None:
    # Or a save would wait 5 ms for its turn, after each of its calls into SQLite.
    sys.setswitchinterval(0.0005)


def tune_collector() -> None:
    """Call once, in the running loop."""
    gc.freeze()  # what is loaded already will never be garbage
    gc.set_threshold(500, 1, _NEVER)
    _collect_if_grown(sys.getallocatedblocks())


def _collect_if_grown(blocks_kept: int) -> None:
    """Python's own rule counts objects made, so it would stop a busy room often and for nothing."""
    if sys.getallocatedblocks() > _GROWTH * blocks_kept:
        gc.collect()
        blocks_kept = sys.getallocatedblocks()
    asyncio.get_running_loop().call_later(_LOOK_SECONDS, _collect_if_grown, blocks_kept)
