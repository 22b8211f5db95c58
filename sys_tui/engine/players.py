"""Who sits in a seat."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None
    """A bot's level; None for a person."""
    account: str | None = None
    """Who a person is in a card room. At this machine's keyboard, people go by their names."""


def account_of(player: Player) -> str:
    """Whose history and statistics a seat adds to."""
    if player.bot:
        return f"bot:{player.bot}"
    return player.account or f"local:{' '.join(player.name.casefold().split())}"
