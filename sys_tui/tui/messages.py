"""What a screen or a widget asks of the app."""

from dataclasses import dataclass

from textual.geometry import Offset
from textual.message import Message


@dataclass
class CommandChosen(Message):
    name: str
    argument: str | None = None
    """None leaves it to the screen, which knows what is selected."""
    key: str = ""
    click: Offset | str | None = None
    """Where it fell. All of a page's own buttons count as one spot."""
    decision: int | None = None
    """None leaves it to the screen. A browser's button knows which question it was shown for."""
    offer: int | None = None
    at: float | None = None
    """A browser gives these two as well, for the `Press`."""


class TurnCame(Message):
    """The game has begun to wait for this person."""
