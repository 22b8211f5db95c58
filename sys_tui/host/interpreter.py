"""Python's settings, for a process in which any pause is a pause for every player."""

import asyncio
import gc
import sys
from collections.abc import Sized
from typing import NamedTuple

from sys_tui.terminal.textual_internals import drop_strip_caches

_BLOCKS_A_VISITOR = 12_000
_FEW_VISITORS = 20
"""With no more than these, a full collection is too short to notice."""
_GROWTH, _URGENT_GROWTH = 1.12, 1.5
_LOOK_SECONDS = 0.5


class Heap(NamedTuple):
    blocks: int
    visitors: int

    def has_outgrown(self, since: "Heap") -> bool:
        """Whether it has grown by more than its new visitors explain, since the last collection.

        Python's own rule counts objects made, so it would stop a busy room often and for nothing.
        """
        expected = since.blocks + _BLOCKS_A_VISITOR * (self.visitors - since.visitors)
        growth = _GROWTH if self.visitors <= _FEW_VISITORS else _URGENT_GROWTH
        return self.blocks > expected * growth


def tune_threads() -> None:
    # Or a save would wait 5 ms for its turn, after each of its calls into SQLite.
    sys.setswitchinterval(0.0001)


def tune_collector(visitors: Sized) -> None:
    """Call once, in the running loop. From then on a timer collects the garbage."""
    drop_strip_caches()
    gc.freeze()  # what is loaded already will never be garbage
    gc.disable()
    _collect(visitors, Heap(sys.getallocatedblocks(), len(visitors)))


def _collect(visitors: Sized, last: Heap) -> None:
    gc.collect(0)  # only what was made since the last look
    if Heap(sys.getallocatedblocks(), len(visitors)).has_outgrown(last):
        gc.collect()
        last = Heap(sys.getallocatedblocks(), len(visitors))
    asyncio.get_running_loop().call_later(_LOOK_SECONDS, _collect, visitors, last)
