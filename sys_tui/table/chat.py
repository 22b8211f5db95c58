"""Talk, in the lobby or at a table."""

from collections import deque
from dataclasses import dataclass, field
from itertools import count
from time import monotonic

MAX_CHAT_LENGTH = 200

_serials = count(1)


@dataclass(frozen=True, slots=True)
class Said:
    text: str
    name: str = ""
    """Empty when the room itself speaks."""
    account: str = ""
    serial: int = field(default_factory=_serials.__next__)
    at: float = field(default_factory=monotonic)
    is_arrival: bool = False
    """It tells of a friend who has come to the table."""


def new_chat() -> deque[Said]:
    return deque(maxlen=50)
