"""Win rates, and how far to trust them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from sys_tui.ai.arena.contenders import Contender

Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    bot: str
    wins: float
    win_rate: float
    interval: tuple[float, float]


def standings(contenders: Sequence[Contender], won_by: Counter[tuple[int, ...]]) -> list[Standing]:
    """`won_by` counts the games that each set of contenders won. A shared win is split evenly."""
    games = won_by.total()
    table = []
    for index, contender in enumerate(contenders):
        shares = (Fraction(count, len(who)) for who, count in won_by.items() if index in who)
        wins = float(sum(shares))
        interval = wilson_interval(wins / games, games)
        table.append(Standing(contender.name, contender.bot, wins, wins / games, interval))
    return table


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """A 95% confidence interval that stays sound for few games, and for rates near 0 or 1."""
    pull = Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    # Rounding must not push an end past the rate itself, or out of 0 to 1.
    return min(max(middle - reach, 0.0), rate), max(min(middle + reach, 1.0), rate)
