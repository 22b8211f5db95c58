"""The chance of losing the round, after standing and after changing."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Odds:
    stand: float
    change: float
