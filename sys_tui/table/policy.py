"""How a table in a card room differs from one on your own machine."""

from dataclasses import dataclass

from sys_tui.store.saved_game import StoreError

TURN_SECONDS = 30.0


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

    def tell(self, fault: StoreError) -> str:
        """For a player. A fault may name the server's files, which no visitor may learn."""
        return "the room's database is not working" if self.in_room else str(fault)


OWN_MACHINE = Policy()
