"""How a table in a card room differs from one on your own machine."""

import logging
from dataclasses import dataclass

from sys_tui.store.saved_game import StoreError

TURN_SECONDS = 30.0

log = logging.getLogger("sys_tui.room")


@dataclass(frozen=True, slots=True)
class Policy:
    in_room: bool = False
    """Then games have a clock and belong to the room, and nobody is told a path."""
    turn_seconds: float | None = None
    """0 is no limit. None is TURN_SECONDS, but only where someone else could be kept waiting."""

    def seconds_for(self, people: int) -> float:
        if self.turn_seconds is None:
            return TURN_SECONDS if people > 1 else 0
        return self.turn_seconds

    def explain(self, fault: StoreError) -> str:
        """For a player. A fault may name the server's files, so in a room only the log has it."""
        if not self.in_room:
            return str(fault)
        log.error("%s", fault)
        return "the room's database is not working"


OWN_MACHINE = Policy()
