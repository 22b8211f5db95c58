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
    click: Offset | None = None
    decision: int | None = None
    """None leaves it to the screen. A browser's button knows which question it was shown for."""


class TurnCame(Message):
    """The game has begun to wait for this person."""
