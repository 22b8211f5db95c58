"""Where the cards lie, as far as one seat can follow them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sys_tui.ai.belief.arrays import WIDTH, Floats
from sys_tui.engine.cards import Card


@dataclass(eq=False, slots=True)
class Pool:
    """Cards that were shuffled together: known as a group, but in an unknown order."""

    counts: list[int]
    """By rank, of those not seen since."""
    clued: list["Slot"] = field(default_factory=list)
    """Those of which something is known. They tell on the rest, by what they leave over."""


@dataclass(eq=False, slots=True)
class Slot:
    """One piece of card, followed from the deck through the hands and back."""

    pool: Pool
    rank: int = 0
    """0 until it is seen."""
    clue: Floats | None = None
    """By rank: how well it would explain what was done with this card."""

    def reveal(self, card: Card | None) -> None:
        if card and not self.rank:
            self.rank = card.rank
            self.pool.counts[card.rank] -= 1
            if self.clue is not None:
                self.pool.clued.remove(self)

    def add_clue(self, likelihood: Floats) -> None:
        if self.rank:
            return
        if self.clue is None:
            self.clue = likelihood
            self.pool.clued.append(self)
        else:
            self.clue = self.clue * likelihood


def shuffled(cards: Iterable[Card]) -> list[Slot]:
    pool = Pool([0] * WIDTH)
    for card in cards:
        pool.counts[card.rank] += 1
    return [Slot(pool) for _ in range(sum(pool.counts))]
