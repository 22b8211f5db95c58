"""What the seats that have had their turn are likely to hold.

A run of swaps carries one unwanted card leftward, and leaves at most one card behind that could
be the lowest, so it comes down to one belief about one card. A stand says only that a card is at
or above a threshold, and those deals can be counted exactly.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from sys_tui.ai.round.habits import Habits
from sys_tui.ai.round.position import Act, Counts, Position, crown, earlier_floor
from sys_tui.engine.rules import ranks_of

SLIP = 0.002
"""How often a seat is taken to break its habit, so that no play is ever impossible."""


@dataclass(slots=True)
class Earlier:
    all_at_least: list[float]
    """By rank, up to one past the top: the chance that no run left a lower card behind."""
    left: Counts
    """The cards that the runs leave, on average, for the other seats and the deck."""
    stood_on: Counter[int] = field(default_factory=Counter)
    """How many seats stood on the card they were dealt, by their threshold."""
    relieved: bool = False

    def given(self, floor: int) -> tuple[float, Counts]:
        """The chance that no earlier seat holds less than `floor`, and the cards left if so."""
        chance, left = self.all_at_least[floor], self.left
        tails = at_least(left)
        dealt = 0
        # Choosiest first: each then picks from a range that holds all the cards already dealt.
        for threshold, seats in sorted(self.stood_on.items(), reverse=True):
            need = max(threshold, floor)
            for _ in range(seats):
                possible, high = tails[threshold] - dealt, tails[need] - dealt
                if possible >= 1:
                    chance *= max(high, 0.0) / possible
                elif need > threshold:
                    chance = 0.0
                dealt += 1
            kept = max(1 - seats / (sum(left[need:]) or 1.0), 0.0)
            left = left[:need] + [count * kept for count in left[need:]]
        return chance, left

    def take(self, likelihood: list[float]) -> list[float]:
        """Remove one hidden card from those left, and return the chance of each rank."""
        weights = [count * chance for count, chance in zip(self.left, likelihood, strict=True)]
        total = sum(weights)
        if total <= 0:
            weights, total = self.left, sum(self.left) or 1.0
        belief = [weight / total for weight in weights]
        self.left = [
            count - share if count > share else 0.0
            for count, share in zip(self.left, belief, strict=True)
        ]
        return belief

    def hold(self, likelihood: list[float]) -> None:
        """Take a card that could be the lowest at the table."""
        tails = at_least(self.take(likelihood))
        self.all_at_least = [a * b for a, b in zip(self.all_at_least, tails, strict=True)]


def at_least(counts: Counts) -> list[float]:
    """By rank, up to one past the top: the sum from that rank up."""
    return list(accumulate(reversed(counts), initial=0.0))[::-1]


def read_earlier(position: Position, counts: Counts, habits: Habits) -> Earlier:
    top = ranks_of(position.rules).top
    earlier = Earlier([1.0] * (top + 1) + [float(not position.earlier)], counts)
    swaps = 0
    threshold = 0
    for place, act in enumerate(position.earlier):
        if act is Act.FACE_UP:
            continue
        if not swaps:
            threshold = (habits.relieved if earlier.relieved else habits.calm)[place]
        if act is Act.SWAPPED:
            swaps += 1
        elif swaps or act is Act.BLOCKED:
            _end_run(earlier, position, threshold, swaps, act)
            swaps = 0
        elif act is Act.STOOD:
            earlier.stood_on[threshold] += 1
        else:
            # Stuck before a king, it kept whatever it was dealt.
            earlier.stood_on[1] += 1

    if position.gave is not None:
        # The run ends here: this seat holds the unwanted card, and saw what it was swapped for.
        for _ in range(swaps - 1):
            earlier.hold(_passes_on(position, position.held))
        for rank in range(position.gave + 1, top + 2):
            earlier.all_at_least[rank] = 0.0
    return earlier


def _passes_on(position: Position, unwanted: int) -> list[float]:
    """By the rank that a seat gave up for `unwanted`: the chance that it changed again."""
    top, floor = ranks_of(position.rules).top, earlier_floor(position.rules, unwanted)
    likelihood = [SLIP] * floor + [1.0] * (top + 1 - floor)
    if crown(position.rules).power != "plain":
        likelihood[top] = 0.0
    return likelihood


def _end_run(earlier: Earlier, position: Position, threshold: int, swaps: int, act: Act) -> None:
    """Account for a run that began under `threshold`, and whose last seat did `act`."""
    top, is_plain = ranks_of(position.rules).top, crown(position.rules).power == "plain"
    passers = swaps if act is Act.BLOCKED else swaps - 1
    swappable = at_least(earlier.left if is_plain else earlier.left[:top])
    unwanted = [0.0] * (top + 1)
    for rank in range(1, top):
        passed_on = swappable[earlier_floor(position.rules, rank)] + SLIP
        unwanted[rank] = (1.0 if rank < threshold else SLIP) * passed_on**passers

    weights = [count * chance for count, chance in zip(earlier.left, unwanted, strict=True)]
    if act is Act.STOOD:
        # It stood because it was safe: the card that it gave away is the low one.
        above = at_least(weights)
        tie_is_safe = position.rules.ties == "first-pays"
        earlier.hold([above[rank + (not tie_is_safe)] for rank in range(top + 1)])
        earlier.take(
            [0.0, *(unwanted[rank] * (rank - 1 + tie_is_safe) for rank in range(1, top + 1))]
        )
    else:
        earlier.hold(unwanted)
        if act is Act.STUCK:
            # It had no choice, so the card that it gave away may be anything.
            earlier.hold([1.0] * (top + 1))

    # The cards taken on the way are no lower than the unwanted one, so they only thin the deck.
    no_lower = list(accumulate(weights))
    if not is_plain:
        no_lower[top] = 0.0
    for _ in range(passers):
        earlier.take(no_lower)
    earlier.relieved = True
