"""What a standing table keeps from week to week. People are given by their ids."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from sys_tui.table.weekly import Weekly

NIGHT_SECONDS = 4 * 3600
MOST_TOTALS = 50


class Total(NamedTuple):
    points: int = 0
    games: int = 0
    latest: int = 0
    """The number of the last game that they played in."""


@dataclass(frozen=True, slots=True)
class Standing:
    founder: int
    """Who opened it. Another is the table's opener while they have no seat."""
    weekly: Weekly
    night: float = 0.0
    """When the next night begins, or the present one began."""
    is_on: bool = False
    coming: tuple[int, ...] = ()
    """Those whose names are down for that night."""
    played: int = 0
    totals: Mapping[int, Total] = field(default_factory=dict)
    """The running score."""
    banned: frozenset[int] = frozenset()
    """Their totals are hidden, and come back if the ban is lifted."""
    bots: tuple[int, ...] = ()
    """Those that the founder has seated. Any other leaves with the last person."""

    @property
    def remembered(self) -> set[int]:
        return {self.founder, *self.coming, *self.totals, *self.bots}

    @property
    def changes_at(self) -> float:
        return self.night + NIGHT_SECONDS * self.is_on

    @property
    def ranked(self) -> list[tuple[int, int, Total]]:
        """The place, id and total of each, from the leader down."""
        shown = [each for each in self.totals.items() if each[0] not in self.banned]
        shown.sort(key=lambda each: (-each[1].points, each[1].games, each[0]))
        return [(1 + sum(t.points > own.points for _, t in shown), key, own) for key, own in shown]

    def as_of(self, now: float) -> Self:
        if now < self.changes_at:
            return self
        if now < self.night + NIGHT_SECONDS:
            return replace(self, is_on=True)
        night = self.weekly.first_after(now - NIGHT_SECONDS)
        return replace(self, night=night, is_on=night <= now, coming=())

    def with_game(self, points: Mapping[int, int]) -> Self:
        """Beyond MOST_TOTALS, whoever has stayed away longest is dropped."""
        totals, number = dict(self.totals), self.played + 1
        for key, won in points.items():
            old = totals.get(key, Total())
            totals[key] = Total(old.points + won, old.games + 1, number)
        kept = sorted(totals, key=lambda key: (totals[key].latest, totals[key].points))
        return replace(self, played=number, totals={k: totals[k] for k in kept[-MOST_TOTALS:]})
