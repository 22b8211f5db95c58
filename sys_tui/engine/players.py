"""Who sits in a seat."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None
    """A bot's level; None for a person."""
    account: str | None = None
    """Who a person is in a card room. At this machine's keyboard, people go by their names."""
