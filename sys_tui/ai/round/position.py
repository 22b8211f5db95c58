"""What the seat to move knows about this round, with the seat numbers and suits taken out."""

from dataclasses import dataclass
from enum import Enum, auto

from sys_tui.engine.cards import KING, SUITS
from sys_tui.engine.events import MetKing, Stood, Stuck, Swapped
from sys_tui.engine.rules import Rules
from sys_tui.engine.view import View

RANKS = range(1, KING + 1)

Counts = list[float]
"""How many cards there are of each rank, indexed by rank. An average may be a fraction."""


class Act(Enum):
    """What another seat has shown of itself."""

    STOOD = auto()
    SWAPPED = auto()
    BLOCKED = auto()
    STUCK = auto()
    KING = auto()
    WAITING = auto()


@dataclass(frozen=True, slots=True)
class Position:
    """`earlier` and `later` are the other seats, in the order of play."""

    rules: Rules
    earlier: tuple[Act, ...]
    later: tuple[Act, ...]
    held: int
    gave: int | None = None

    @property
    def seats(self) -> int:
        return len(self.earlier) + 1 + len(self.later)

    @property
    def safe(self) -> bool:
        """Whether the card given away is sure to lose before the one held."""
        return self.gave is not None and self.gave < earlier_floor(self.rules, self.held)

    def unseen(self) -> Counts:
        """A full deck, less the cards that this round has shown."""
        counts = [0.0] + [float(len(SUITS))] * KING
        counts[KING] -= (self.earlier + self.later).count(Act.KING)
        counts[self.held] -= 1
        if self.gave is not None:
            counts[self.gave] -= 1
        return counts


def earlier_floor(rules: Rules, rank: int) -> int:
    """The lowest rank that an earlier seat can hold and still leave `rank` to pay."""
    return rank + (rules.ties == "first-pays")


def read_position(view: View) -> Position:
    seat, card, gave = view.seat, view.card, view.gave
    if seat is None or card is None or seat != view.turn:
        whose = "a spectator's" if seat is None else f"seat {seat}'s"
        state = "the game is over" if view.turn is None else f"seat {view.turn} is to move"
        raise ValueError(f"this needs the view of the seat to move: it is {whose}, and {state}")

    acts = dict.fromkeys(view.kings, Act.KING)
    for event in view.this_round:
        if type(event) is Stood:
            acts[event.seat] = Act.STOOD
        elif type(event) is Swapped:
            acts[event.seat] = Act.SWAPPED
        elif type(event) is Stuck:
            acts[event.seat] = Act.STUCK
        elif type(event) is MetKing and view.rules.king == "block":
            acts[event.seat] = Act.BLOCKED

    order = view.order
    place = order.index(seat)
    table = tuple([acts.get(other, Act.WAITING) for other in order])
    earlier, later = table[:place], table[place + 1 :]
    return Position(view.rules, earlier, later, card.rank, gave.rank if gave else None)
