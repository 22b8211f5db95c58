"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from sys_tui.store.db.summaries import FIRST_RATING

_FIRST_MU = 25.0
_FULL_RESULTS, _FADING = 2, 0.7
_POINTS_PER_MU = FIRST_RATING / _FIRST_MU


class Estimate(NamedTuple):
    """The model's estimate of a player, and its doubt."""

    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3

    @property
    def rating(self) -> float:
        # Not the usual mu - 3 sigma: that can rise after a loss, as the doubt shrinks.
        return self.mu * _POINTS_PER_MU


def rate(
    accounts: Sequence[str], places: Sequence[int], estimates: Mapping[str, Estimate]
) -> dict[str, Estimate]:
    """Each account's estimate after a game. One with several seats moves by their average.

    The model gives those who tie less than the player behind them. So they take their places in
    every rotation, and each gets the average.
    """
    from openskill.models import PlackettLuce

    @cache  # with no tie, there is only one order
    def rated_in(seats: tuple[int, ...]) -> dict[int, Estimate]:
        rated = model.rate([[model.rating(*estimates[accounts[seat]])] for seat in seats])
        return {seat: Estimate(r.mu, r.sigma) for seat, (r,) in zip(seats, rated, strict=True)}

    model, order = PlackettLuce(), sorted(range(len(places)), key=places.__getitem__)
    results: dict[str, list[Estimate]] = {account: [] for account in accounts}
    for place in set(places):
        tied = [seat for seat in order if places[seat] == place]
        ahead, behind = order[: order.index(tied[0])], order[order.index(tied[-1]) + 1 :]
        turns = [rated_in((*ahead, *tied[n:], *tied[:n], *behind)) for n in range(len(tied))]
        for seat in tied:
            results[accounts[seat]].append(_mean([outcome[seat] for outcome in turns]))
    return {account: _mean(each) for account, each in results.items()}


def faded(before: Estimate, after: Estimate, runs: Sequence[int]) -> Estimate:
    """The same result again and again against the same opponents says less each time.

    `runs` are those against each opponent, with this game, and are below 0 for defeats.
    """
    gain = after.mu - before.mu
    alike = [abs(run) for run in runs if run * gain > 0] or [1]
    share = fmean(_FADING ** max(0, run - _FULL_RESULTS) for run in alike)
    return Estimate(before.mu + share * gain, before.sigma + share * (after.sigma - before.sigma))


def _mean(estimates: Sequence[Estimate]) -> Estimate:
    return Estimate(*map(fmean, zip(*estimates, strict=True)))
