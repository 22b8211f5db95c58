import asyncio
import gc
import subprocess
import sys
import weakref

import pytest

from sys_tui.host.interpreter import Collection, tune_collector


@pytest.mark.parametrize(
    ("blocks", "now", "due"),
    [
        pytest.param(1100, 9999, False, id="little growth is left alone"),
        pytest.param(1200, 110, False, id="some growth waits for the rest to end"),
        pytest.param(1200, 301, True, id="and is collected then"),
        pytest.param(1600, 101, True, id="a flood of visitors does not wait"),
    ],
)
def test_when_a_full_collection_is_due(blocks, now, due):
    last = Collection(blocks_kept=1000, seconds=1, ended_at=100)
    assert last.next_is_due(blocks, now) is due


class Cycle:
    def __init__(self):
        self.itself = self


async def make_garbage():
    """Round after round of it, with each freed before the next, so that memory does not grow."""
    tune_collector()
    kept = Cycle()
    gc.collect()  # now it is old
    old = weakref.ref(kept)
    del kept
    for _ in range(40):
        young = [weakref.ref(Cycle()) for _ in range(2000)][1000]
        while young():
            Cycle()
            await asyncio.sleep(0)
    assert old(), "the collector went through the old objects"


def test_young_garbage_is_freed_and_old_objects_are_left_alone():
    """In a process of its own, since the tuning lasts. `.ci/versions` runs it on Python 3.14.4."""
    subprocess.run([sys.executable, __file__], check=True, timeout=60)


if __name__ == "__main__":
    asyncio.run(make_garbage())
