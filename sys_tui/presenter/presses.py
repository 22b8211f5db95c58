"""A press means what was on the screen when the finger came down, whichever face took it."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

from sys_tui.presenter.commands import Command

REPEAT_GAP = 0.15
"""A held key repeats faster than this."""
FIRST_REPEAT = 0.75
"""A held key starts to repeat within this time."""
DOUBLE_CLICK = 0.5
DOUBLE_KEY = 0.3
"""Nobody reads a new page, and decides on it, within this time."""


class Press(NamedTuple):
    name: str
    offer: int
    """The `offer` of the state that was on the screen."""
    key: str = ""
    spot: Hashable = None
    """Where a click or a tap fell. A press with neither a key nor a spot is never a double."""
    at: float | None = None
    """In seconds, by the face's own clock, if a link lies between and may bunch presses up."""


class PressGuard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.presses = 0
        self.offer = 0
        """It goes up whenever the commands change, or what they would act on."""
        self._seen: tuple[object, ...] = ()
        self._offers: dict[str, tuple[Command, object, int]] = {}
        """By name: the command, what it would act on, and since which offer."""
        self._last_key = self._last_click = Press("", 0, at=0)

    def note_offer(self, commands: tuple[Command, ...], page: object, decision: int | None) -> None:
        """`page` is whatever tells one page from the next."""
        if (seen := (commands, page, decision)) == self._seen:
            return
        self._seen, old, self._offers = seen, self._offers, {}
        self.offer += 1
        for command in commands:
            subject = page, decision if command.is_move else None
            _, old_subject, since = old.get(command.name, (None, None, 0))
            self._offers[command.name] = (
                command,
                subject,
                since if old_subject == subject else self.offer,
            )

    def is_stale(self, press: Press) -> bool:
        """It was meant for something that has gone. A move says so by its decision's number."""
        command, _, since = self._offers.get(press.name, (None, None, 0))
        return command is None or (since > press.offer and not command.is_move)

    def wait_before(self, press: Press) -> float | None:
        """None if it is the second half of a double press, or a held key's repeat.

        Otherwise it counts if no other key follows within this time: a quick second press and the
        first repeat of a held key differ only in what comes after them.
        """
        command, _, since = self._offers[press.name]
        press = press._replace(at=self.clock() if press.at is None else press.at)
        last = self._last_key if press.key else self._last_click
        gap = (press.at or 0) - (last.at or 0)
        is_unseen, is_same = since > last.offer, press.name == last.name
        if press.spot is not None:
            is_double = press.spot == last.spot and 0 <= gap < DOUBLE_CLICK
            if is_double and (is_unseen or (is_same and command.once)):
                return None
            self._last_click = press
        elif press.key:
            self._last_key, self.presses = press, self.presses + 1
            if command.once and press.key == last.key and gap <= FIRST_REPEAT:
                falls_through = is_unseen and not is_same and gap < DOUBLE_KEY
                return None if gap < REPEAT_GAP or falls_through else REPEAT_GAP
        return 0
