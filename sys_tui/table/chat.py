"""Talk, in the lobby or at a table."""

import time
from collections import deque
from dataclasses import dataclass, field
from itertools import count

from sys_tui.table.machine.phrases import Phrase

MAX_CHAT_LENGTH = 200

_serials = count(1)


@dataclass(frozen=True, slots=True)
class Said:
    text: str = ""
    name: str = ""
    """Empty when the room itself speaks."""
    account: str = ""
    phrase: Phrase | None = None
    """What the room says. The presenter makes the text of it."""
    id: object = field(default_factory=_serials.__next__)
    at: float = field(default_factory=lambda: time.time())

    @property
    def is_arrival(self) -> bool:
        return self.phrase is not None and self.phrase.code in ("arrived", "watching")


def new_chat() -> deque[Said]:
    return deque(maxlen=50)
