"""Talk, in the lobby or at a table."""

import re
from collections import deque
from dataclasses import dataclass, field
from itertools import count

from sys_tui.engine.names import printable
from sys_tui.room.config import MAX_CHAT_LENGTH

_serials = count(1)
_CUES = re.compile(r"Your turn|Game over")


@dataclass(frozen=True, slots=True)
class Said:
    text: str
    name: str = ""
    """Empty when the room itself speaks."""
    account: str = ""
    serial: int = field(default_factory=_serials.__next__)


def new_chat() -> deque[Said]:
    return deque(maxlen=50)


def clean_message(typed: str) -> str:
    if len(typed) > MAX_CHAT_LENGTH:
        raise ValueError(f"a message can be at most {MAX_CHAT_LENGTH} characters long")
    # Only the game may say the words that players and scripts wait for.
    return _CUES.sub(lambda cue: cue[0].lower(), " ".join(printable(typed).split()))
