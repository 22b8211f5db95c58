"""Tells a deliberate press from a held key or the second half of a double click."""

import time
from collections.abc import Callable

from textual.message_pump import MessagePump

CLICK = "click"

REPEAT_GAP = 0.15
"""A held key repeats faster than this."""
FIRST_REPEAT = 0.75
"""A held key starts to repeat within this time."""
GLANCE = 0.3
DOUBLE_CLICK = 0.5


class PressGuard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._last: tuple[str, float] | None = None

    def press(
        self, source: str, shown_at: float | None, timers: MessagePump, act: Callable[[], object]
    ) -> None:
        """Call `act` if this press of a key or button answers what was shown at `shown_at`."""
        now = self.clock()
        previous, self._last = self._last, (source, now)
        if shown_at is None:
            return
        if previous is None or previous[0] != source or now - previous[1] > FIRST_REPEAT:
            act()
        elif source == CLICK:
            if now - shown_at >= DOUBLE_CLICK:
                act()
        elif now - previous[1] >= REPEAT_GAP and now - shown_at >= GLANCE:
            # A quick second press and the first repeat of a held key differ in what follows.
            timers.set_timer(REPEAT_GAP, lambda: act() if self._last == (source, now) else None)

    def note(self, source: str) -> None:
        """Record a press that answers nothing, so that its repeats do not either."""
        self._last = source, self.clock()
