"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sys_tui.store.db.summaries import FIRST_RATING

_FIRST_MU = 25.0
_POINTS_PER_MU = FIRST_RATING / _FIRST_MU


class Skill(NamedTuple):
    """The model's estimate of a player, and its doubt."""

    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3

    @property
    def rating(self) -> float:
        # Not the usual mu - 3 sigma: that can rise after a loss, as the doubt shrinks.
        return self.mu * _POINTS_PER_MU


def rate(
    accounts: Sequence[str], places: Sequence[int], skills: Mapping[str, Skill]
) -> dict[str, Skill]:
    """Each account's skill after a game. One with several seats moves by their average."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    teams = [[model.rating(*skills[account])] for account in accounts]
    rated = model.rate(teams, ranks=[float(place) for place in places])
    after = {}
    for account in set(accounts):
        own = [team[0] for team, owner in zip(rated, accounts, strict=True) if owner == account]
        after[account] = Skill(
            sum(seat.mu for seat in own) / len(own), sum(seat.sigma for seat in own) / len(own)
        )
    return after
