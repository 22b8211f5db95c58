"""Shares frames among all the moving felts in the process, so that none crowds out a key press."""

from time import monotonic, process_time
from weakref import WeakSet

SMOOTHEST = 24
RATES = SMOOTHEST, SMOOTHEST // 2, SMOOTHEST // 3
"""Frames a second, for one felt. The slower ones tick together with the fastest."""
BUSIEST = 0.4
"""The share of a core past which the process is slow to answer keys."""
_LOOK_SECONDS = 0.5


class FrameBudget:
    """The felts share an allowance of frames, which shrinks while the process is busy.

    A felt whose share would be too jerky gets none, and its cards move in one step.
    """

    def __init__(self) -> None:
        self._allowance = 4.0 * SMOOTHEST
        self._looked_at, self._cpu_used = monotonic(), process_time()
        self._moving: WeakSet[object] = WeakSet()

    def start(self, felt: object) -> int:
        """Its frames a second; 0 for none."""
        self._adjust()
        share = self._allowance / (len(self._moving) + 1)
        if rate := next((rate for rate in RATES if rate <= share), 0):
            self._moving.add(felt)
        return rate

    def stop(self, felt: object) -> None:
        self._moving.discard(felt)

    def _adjust(self) -> None:
        now, cpu = monotonic(), process_time()
        if now - self._looked_at >= _LOOK_SECONDS:
            busy = (cpu - self._cpu_used) / (now - self._looked_at)
            self._looked_at, self._cpu_used = now, cpu
            wanted = self._allowance * (0.7 if busy > BUSIEST else 1.15)
            self._allowance = max(
                RATES[-1] / 2, min(wanted, SMOOTHEST * (2 * len(self._moving) + 4))
            )


FRAME_BUDGET = FrameBudget()
