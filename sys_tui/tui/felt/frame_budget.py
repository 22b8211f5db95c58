"""Beats time for every moving felt in the process, so that motion never crowds out a key press."""

from collections.abc import Callable
from time import monotonic, process_time

from textual.timer import Timer
from textual.widget import Widget

SMOOTHEST, JERKIEST = 24, 8
"""Frames a second, for one felt."""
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
        self._timers: dict[Widget, Timer] = {}

    def __contains__(self, widget: Widget) -> bool:
        return widget in self._timers

    def start(self, widget: Widget, draw: Callable[[], None]) -> None:
        self._adjust()
        rate = min(SMOOTHEST, self._allowance / (len(self._timers) + 1))
        if rate >= JERKIEST:
            self._timers[widget] = widget.set_interval(1 / rate, draw)

    def stop(self, widget: Widget) -> None:
        if timer := self._timers.pop(widget, None):
            timer.stop()

    def _adjust(self) -> None:
        now, cpu = monotonic(), process_time()
        if now - self._looked_at >= _LOOK_SECONDS:
            busy = (cpu - self._cpu_used) / (now - self._looked_at)
            self._looked_at, self._cpu_used = now, cpu
            wanted = self._allowance * (0.7 if busy > BUSIEST else 1.15)
            self._allowance = max(SMOOTHEST, min(wanted, SMOOTHEST * (2 * len(self._timers) + 4)))


FRAME_BUDGET = FrameBudget()
