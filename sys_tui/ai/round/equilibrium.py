"""The habits of a table at which every seat makes the best reply to all the others."""

from collections.abc import Callable
from functools import lru_cache

from sys_tui.ai.round.habits import Habits
from sys_tui.ai.round.position import Act, Position
from sys_tui.ai.round.risk import risk
from sys_tui.engine.rules import OF_THE_GAME, Rules, options_of, ranks_of

# Best replies can circle for ever between two thresholds that are almost equally good.
MAX_SWEEPS = 4


def equilibrium(rules: Rules, seats: int) -> Habits:
    return _solve(round_rules(rules), seats)


@lru_cache(maxsize=64)
def round_rules(rules: Rules) -> Rules:
    """`rules` without the options that cannot matter within a round, to share cached answers."""
    return Rules(**{n: v for n, v in options_of(rules).items() if n not in OF_THE_GAME})


@lru_cache(maxsize=512)
def _solve(rules: Rules, seats: int) -> Habits:
    # Only a first guess, to save sweeps: the bigger the table, the lower a card can be and live.
    guess = 3 + 20 // (seats + 2)
    calm, relieved = [guess] * seats, [guess - 1] * seats

    def habits() -> Habits:
        return Habits(tuple(calm), tuple(relieved))

    def calm_reply(place: int) -> int:
        return _best_threshold(rules, (Act.STOOD,) * place, habits(), calm[place])

    def relieved_reply(place: int) -> int:
        # Of the many ways to be relieved, the simplest stands in for all.
        earlier = (Act.SWAPPED,) + (Act.STOOD,) * (place - 1)
        return _best_threshold(rules, earlier, habits(), relieved[place])

    for _ in range(MAX_SWEEPS):
        before = habits()
        _revise(calm, calm_reply, 0)
        _revise(relieved, relieved_reply, 2)
        if habits() == before:
            break
    return habits()


def _revise(thresholds: list[int], reply: Callable[[int], int], first: int) -> None:
    """Set each threshold from place `first` on to its best reply.

    Thresholds rise toward the dealer, so the places between two that agree need no working out.
    """

    def fill(low: int, high: int) -> None:
        if thresholds[low] == thresholds[high]:
            thresholds[low:high] = [thresholds[low]] * (high - low)
        elif high - low > 1:
            middle = (low + high) // 2
            thresholds[middle] = reply(middle)
            fill(low, middle)
            fill(middle, high)

    last = len(thresholds) - 1
    if first <= last:
        thresholds[first], thresholds[last] = reply(first), reply(last)
        fill(first, last)


def _best_threshold(rules: Rules, earlier: tuple[Act, ...], habits: Habits, guess: int) -> int:
    """The lowest rank worth standing on after `earlier`, searching outward from `guess`."""
    later = (Act.WAITING,) * (len(habits.calm) - len(earlier) - 1)

    def stands_on(rank: int) -> bool:
        position = Position(rules, earlier, later, rank)
        stand, change = risk(position, position.unseen(), habits)
        return stand <= change

    threshold = guess
    while threshold < ranks_of(rules).top and not stands_on(threshold):
        threshold += 1
    if threshold == guess:
        while threshold > 1 and stands_on(threshold - 1):
            threshold -= 1
    return threshold
