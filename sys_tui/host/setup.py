"""The choices that make a game: who sits where, the rules and the speed."""

import getpass
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from sys_tui.engine.names import clean_name
from sys_tui.engine.players import Player
from sys_tui.engine.rules import Rules

BOT_NAMES = (
    *("Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit"),
    *("Lou", "Max", "Ned", "Oz", "Pia", "Ray", "Sue", "Tam", "Una", "Val"),
)
DEFAULT_SEATS = 5
_MIXED_LEVELS = ("casual", "sharp", "rookie", "sharp")


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, ...]
    rules: Rules
    speed: str = "normal"
    seed: int | None = None


def fill_seats(
    players: Sequence[Player], seats: int, level: str | None = None
) -> tuple[Player, ...]:
    """Exactly `seats` players: those given, then bots of one level or, by default, a mix."""
    taken = {player.name.casefold() for player in players}
    names = (name for name in BOT_NAMES if name.casefold() not in taken)
    levels = cycle(_MIXED_LEVELS)
    for _ in players[1:]:
        next(levels)
    bots = [Player(next(names), level or next(levels)) for _ in range(seats - len(players))]
    return (*players[:seats], *bots)


def login_name() -> str:
    """A name for a player who has given none."""
    try:
        return clean_name(getpass.getuser().capitalize())
    except (KeyError, OSError, ValueError):
        return "Player"
