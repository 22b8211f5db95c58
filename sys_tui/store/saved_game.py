"""A game as the store keeps it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sys_tui.engine.players import Player
from sys_tui.engine.record import Script, ScriptedGame
from sys_tui.engine.rules import Rules
from sys_tui.store.evening import Evening


class StoreError(Exception):
    """The store cannot do what was asked. The message says why, in a player's words."""


class LockedError(StoreError):
    def __init__(self) -> None:
        super().__init__("the database is locked by another program")


class Note(NamedTuple):
    """A line for the log that is no event of the game, shown once `after` events have been."""

    after: int
    text: str
    stand_in: bool = False
    """It says that a bot makes the next move for a person."""
    resigned: int | None = None
    """The seat whose every later move is a bot's."""
    marks: Literal["", "ended", "open", "paused", "going"] = ""
    """Bots make every later move; the cards are face up; a pause begins; a pause ends."""


@dataclass(frozen=True, slots=True)
class SavedGame:
    """It holds every hidden card, so until the game is over it goes to a table and no further."""

    players: tuple[Player, ...]
    rules: Rules
    script: Script
    speed: str = "normal"
    seed: int | None = None
    rated: bool = True
    notes: tuple[Note, ...] = ()
    room: dict[str, Any] | None = None
    """What a card room needs to put the table back; None for a game at this keyboard."""
    id: int | None = None
    evening: Evening | None = None
    """As it stood before this game."""

    @property
    def people(self) -> list[int]:
        """The seats that are not bots'."""
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def open_cards(self) -> bool:
        return any(note.marks == "open" for note in self.notes)

    def played_out(self) -> ScriptedGame:
        return ScriptedGame([player.name for player in self.players], self.rules, self.script)
