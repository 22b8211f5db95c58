"""Tells a deliberate press from a held key or the second half of a double click."""

import time
from collections.abc import Callable, Hashable

REPEAT_GAP = 0.15
"""A held key repeats faster than this."""
FIRST_REPEAT = 0.75
"""A held key starts to repeat within this time."""
DOUBLE_CLICK = 0.5


class PressGuard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.presses = 0
        self._key: tuple[str, float] = "", 0
        self._click: tuple[Hashable, Hashable, float] = None, None, 0

    def wait_after_key(self, key: str) -> float | None:
        """None for a repeat. Otherwise the press counts if no other follows within this time.

        A quick second press and the first repeat of a held key differ only in what follows them.
        """
        now = self.clock()
        (last_key, last_time), self._key = self._key, (key, now)
        self.presses += 1
        if key != last_key or now - last_time > FIRST_REPEAT:
            return 0
        return REPEAT_GAP if now - last_time >= REPEAT_GAP else None

    def click_counts(self, position: Hashable, target: Hashable, may_repeat: bool) -> bool:
        """The second half of a double click never counts for a button that has just appeared."""
        now = self.clock()
        last_position, last_target, last_time = self._click
        is_double = position == last_position and now - last_time < DOUBLE_CLICK
        if is_double and not (may_repeat and target == last_target):
            return False
        self._click = position, target, now
        return True
