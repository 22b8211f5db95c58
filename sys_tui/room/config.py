"""What the owner chooses, and the limits that the room sets."""

from dataclasses import dataclass

TURN_SECONDS = 30.0
MAX_SEATS_EACH = 3
MAX_TABLES = 1000
DESERTED_SECONDS = 30 * 60
MAX_CHAT_LENGTH = 200
CHAT_BURST, CHAT_SECONDS = 5, 10.0
GUESS_BURST, GUESS_SECONDS = 10, 300.0
DEVICE_CODE_SECONDS = 10 * 60


@dataclass(frozen=True, slots=True)
class RoomConfig:
    turn_seconds: float | None = None
    """0 is no clock. None is TURN_SECONDS, but only where someone else could be kept waiting."""
    speed: str = "normal"
    max_players: int = 200

    def clock_for(self, people: int) -> float:
        if self.turn_seconds is None:
            return TURN_SECONDS if people > 1 else 0
        return self.turn_seconds
