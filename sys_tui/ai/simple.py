"""The bots that look at little more than their own card."""

import random

from sys_tui.engine.cards import KING
from sys_tui.engine.events import Move
from sys_tui.engine.view import View


def held_rank(view: View) -> int:
    card = view.card
    if card is None:
        raise ValueError("a bot needs the view of the seat to move, and this one holds no card")
    return card.rank


class Casual:
    """Changes a 6 or less, unless it knows that the card it gave away is lower."""

    HIGHEST_CHANGED = 6

    def decide(self, view: View) -> Move:
        rank = held_rank(view)
        if rank > self.HIGHEST_CHANGED:
            return Move.STAND
        gave = view.gave
        return Move.STAND if gave is not None and gave.rank < rank else Move.CHANGE


class Rookie:
    """Changes a card that feels low, and never thinks about the one it gave away."""

    FEELS_LOW = 6.0
    MOOD_SWING = 3.0

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def decide(self, view: View) -> Move:
        rank = held_rank(view)
        # Even a beginner knows the best card and the worst.
        too_low = min(max(self._chance.gauss(self.FEELS_LOW, self.MOOD_SWING), 1), KING - 1)
        return Move.CHANGE if rank <= too_low else Move.STAND
