"""The chance of holding a losing card at the showdown, after standing and after changing."""

from typing import NamedTuple

from sys_tui.ai.round.earlier import read_earlier
from sys_tui.ai.round.habits import Habits
from sys_tui.ai.round.later import VANISHING, Later
from sys_tui.ai.round.position import RANKS, Act, Counts, Position, earlier_floor
from sys_tui.engine.cards import KING

NEGLIGIBLE = 0.01
"""A run of hidden kings less likely than this is taken to end like the shorter ones."""


class Risk(NamedTuple):
    stand: float
    change: float


def risk(position: Position, unseen: Counts, habits: Habits) -> Risk:
    """The risk of each move, if hidden cards come from `unseen` and others play by `habits`.

    A hidden card is taken out of the counts as an average, not case by case. That is close while
    plenty of cards are unseen, and rough when few are.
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
        dealable, deck_kings = list(unseen), 0.0
        if rules.show_kings == "at-deal" and rules.king != "plain":
            dealable[KING], deck_kings = 0.0, unseen[KING]
        self._position = position
        self._rules = rules
        self._next_place = len(position.earlier) + 1
        self._earlier = read_earlier(position, dealable, habits)
        self._later = Later(position, habits, deck_kings)

    def stand(self) -> float:
        position, earlier = self._position, self._earlier
        relieved = earlier.relieved or position.gave is not None
        return self._loses(position.held, earlier.left, self._next_place, relieved)

    def change(self) -> float:
        held, counts = self._position.held, self._earlier.left
        swappable = RANKS if self._rules.king == "plain" else RANKS[:-1]
        total, reach = 0.0, 1.0
        for place, act in enumerate(self._position.later, self._next_place):
            meets_king = 1.0
            if act is not Act.KING:
                cards = sum(counts) or 1.0
                for rank in swappable:
                    total += reach * counts[rank] / cards * self._after_swap(rank, counts, place)
                meets_king = 0.0 if self._rules.king == "plain" else counts[KING] / cards
                counts = _without(counts, KING)
            reach *= meets_king
            if reach < NEGLIGIBLE:
                return total / (1 - reach)
            if self._rules.king == "block":
                return total + reach * self._loses(held, counts, place + 1, relieved=True)
        return total + reach * self._after_draw(counts)

    def _after_swap(self, got: int, counts: Counts, place: int) -> float:
        held = self._position.held
        victim_is_safe = got < earlier_floor(self._rules, held)
        handed = None if victim_is_safe else held
        return self._loses(got, _without(counts, got), place + 1, relieved=True, handed=handed)

    def _after_draw(self, counts: Counts) -> float:
        deck = [*counts[:KING], counts[KING] + self._later.deck_kings]
        king_leaves = self._position.held if self._rules.drawn_king == "refuse" else KING
        losing = sum(deck[rank] * self._earlier_leave(rank) for rank in RANKS[:-1])
        return (losing + deck[KING] * self._earlier_leave(king_leaves)) / (sum(deck) or 1.0)

    def _loses(
        self, rank: int, counts: Counts, start: int, relieved: bool, handed: int | None = None
    ) -> float:
        chance = self._earlier_leave(rank)
        if chance < VANISHING:
            return 0.0
        return chance * self._later.all_at_least(rank, counts, start, relieved, handed)

    def _earlier_leave(self, rank: int) -> float:
        """The chance that no earlier seat saves a card of `rank` from paying."""
        rules = self._rules
        if rank == KING and rules.king != "plain" and rules.ties == "all-pay":
            return 0.0
        return self._earlier.all_at_least[earlier_floor(rules, rank)]
