"""The chance of holding a losing card at the showdown, after standing and after changing."""

from typing import NamedTuple

from sys_tui.ai.round.earlier import read_earlier
from sys_tui.ai.round.habits import Habits
from sys_tui.ai.round.later import VANISHING, Later
from sys_tui.ai.round.position import Act, Counts, Position, crown, earlier_floor
from sys_tui.engine.rules import ranks_of

NEGLIGIBLE = 0.01
"""A run of hidden crowns less likely than this is taken to end like the shorter ones."""


class Risk(NamedTuple):
    stand: float
    change: float


def risk(position: Position, unseen: Counts, habits: Habits) -> Risk:
    """The risk of each move, if hidden cards come from `unseen` and others play by `habits`.

    The cards hidden in a run of swaps are taken out of the counts as averages, not case by case.
    That is close while plenty of cards are unseen, and rough when few are.
    """
    reckoning = _Reckoning(position, unseen, habits)
    return Risk(reckoning.stand(), reckoning.change())


def _without(counts: Counts, rank: int) -> Counts:
    rest = counts.copy()
    rest[rank] = max(rest[rank] - 1, 0.0)
    return rest


class _Reckoning:
    def __init__(self, position: Position, unseen: Counts, habits: Habits) -> None:
        rules = position.rules
        dealable, deck_crowns = list(unseen), 0.0
        if crown(rules).shown_at_deal:
            dealable[-1], deck_crowns = 0.0, unseen[-1]
        self._position = position
        self._rules, self._top = rules, ranks_of(rules).top
        self._next_place = len(position.earlier) + 1
        self._earlier = read_earlier(position, dealable, habits)
        self._later = Later(position, habits, deck_crowns)

    def stand(self) -> float:
        position = self._position
        chance, counts = self._earlier_leave(position.held)
        relieved = self._earlier.relieved or position.gave is not None
        return chance * self._later.all_at_least(position.held, counts, self._next_place, relieved)

    def change(self) -> float:
        total = 0.0
        for rank in range(1, self._top + 1):
            chance, counts = self._earlier_leave(rank)
            if chance >= VANISHING:
                total += chance * self._changes_to_lowest(rank, counts)
        return total

    def _earlier_leave(self, rank: int) -> tuple[float, Counts]:
        """The chance that no earlier seat saves `rank` from paying, and the cards left if so."""
        rules = self._rules
        if ranks_of(rules).at(rank).never_pays:
            return 0.0, self._earlier.left
        return self._earlier.given(earlier_floor(rules, rank))

    def _changes_to_lowest(self, rank: int, counts: Counts) -> float:
        """The chance that a change ends with `rank` in hand, and no later seat below it."""
        held, rules, later = self._position.held, self._rules, self._later
        crown_immune = crown(rules).power != "plain"
        # A victim who gives up a lower card is safe, and keeps this one.
        handed = None if rank < earlier_floor(rules, held) else held
        total, reach = 0.0, 1.0
        for place, act in enumerate(self._position.later, self._next_place):
            if act is not Act.FACE_UP:
                cards = sum(counts) or 1.0
                if rank < self._top or not crown_immune:
                    rest = _without(counts, rank)
                    lowest = later.all_at_least(rank, rest, place + 1, relieved=True, handed=handed)
                    total += reach * counts[rank] / cards * lowest
                reach *= counts[self._top] / cards if crown_immune else 0.0
                counts = _without(counts, self._top)
            if crown(rules).power == "block":
                if rank == held:
                    total += reach * later.all_at_least(held, counts, place + 1, relieved=True)
                return total
            if reach < NEGLIGIBLE:
                return total / (1 - reach)
        return total + reach * self._draws(rank, counts)

    def _draws(self, rank: int, counts: Counts) -> float:
        """The chance that a draw from the deck leaves `rank` in hand."""
        deck = [*counts[: self._top], counts[self._top] + self._later.deck_crowns]
        cards = sum(deck) or 1.0
        if crown(self._rules).drawn == "refuse":
            refused, deck[self._top] = deck[self._top], 0.0
            deck[self._position.held] += refused
        return deck[rank] / cards
