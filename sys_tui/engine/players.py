"""Who sits in a seat."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None
    """A bot's level; None for a person."""
