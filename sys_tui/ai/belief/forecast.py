"""How the round ends in each world, if the seat to move stands and if it changes."""

from collections.abc import Sequence

import numpy as np

from sys_tui.ai.belief.arrays import WIDTH, Flags, Floats
from sys_tui.ai.belief.deck import Slot
from sys_tui.ai.belief.memory import Memory
from sys_tui.ai.belief.playout import losers, play_turns
from sys_tui.ai.belief.worlds import Worlds


class Forecast:
    """Every world comes twice: the first half stand, and the second half change.

    `beyond` are cards further down the deck that the caller will want from `worlds`.
    """

    def __init__(self, memory: Memory, seat: int, budget: int, beyond: Sequence[Slot] = ()) -> None:
        self.place = place = memory.order.index(seat)
        self.styles = memory.opponents.styles(memory.order)
        self.worlds = worlds = _possible_worlds(memory, self.styles, budget, beyond)

        held, dealt = memory.hands[place], memory.dealt[place]
        cards = np.tile(
            worlds.deal([*memory.hands[:place], *memory.dealt[place:], memory.deck[0]]), 2
        )
        # This seat is played as a coin that is loaded one way, and then the other.
        styles = self.styles[place:].copy()
        styles[0] = 0.5
        dice = np.tile([worlds.dice() for _ in styles], 2)
        dice[0] = np.repeat([1, 0], len(worlds))
        handed = 0 if held is dealt else held.rank
        ending = play_turns(
            memory.rules, cards[place:], styles, np.arange(len(styles)), dice, handed, memory.mood
        )
        self.losers = losers(memory.rules, np.concatenate([cards[:place], ending.hands]))
        self.drew = ending.drew

    def mean(self, figures: Floats | Flags) -> tuple[float, float]:
        """Over the worlds that stand, and over those that change."""
        stand, change = (figures.reshape(2, -1) * self.worlds.weights).sum(axis=1)
        return float(stand), float(change)


def _possible_worlds(memory: Memory, styles: Floats, budget: int, beyond: Sequence[Slot]) -> Worlds:
    in_play = [*memory.dealt, memory.deck[0]]
    pools = dict.fromkeys(slot.pool for slot in (*in_play, *beyond) if not slot.rank)
    worlds = Worlds(pools, budget)
    for slot in (slot for pool in pools for slot in pool.clued if slot not in memory.dealt):
        worlds.turn(slot)

    # A choice hangs on the card that its maker was dealt, and on one that was dealt earlier.
    choices = {choice.place: choice for choice in memory.choices}
    for place, slot in enumerate(in_play):
        evidence = None
        if choice := choices.get(place):
            style = styles[place]
            evidence = (
                choice.fit(style[:WIDTH].T)[worlds.rank(choice.held)]
                if choice.gave
                else choice.fit(style[choice.mood])
            )
        worlds.turn(slot, evidence)
    worlds.fill_budget()
    return worlds
