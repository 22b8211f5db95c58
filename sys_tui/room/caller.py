"""Someone at the door."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Caller:
    user: str
    """The name that they ask for, exactly as sent. It proves nothing."""
    key: str | None
    """The fingerprint of the key that signed their login; None for a guest."""
    address: str
    unreadable_key: str | None = None
    """The type of a key that they offered, and that the door could not read."""


@dataclass(frozen=True, slots=True)
class Destination:
    """Where they asked to be taken."""

    verb: Literal["lobby", "play", "table", "watch"] = "lobby"
    table: str = ""
