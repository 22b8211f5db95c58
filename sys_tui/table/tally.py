"""One player's reviews, added up over many games."""

from collections import defaultdict
from typing import TYPE_CHECKING

from sys_tui.store.skill import Habit, Skill
from sys_tui.table.grading import slips_in

if TYPE_CHECKING:
    from sys_tui.ai.review import Review

_EXAMPLES = 3


class Tally:
    def __init__(self) -> None:
        self.games: set[int] = set()
        self.skill = Skill()
        self._slips: dict[str, list[tuple[float, int, int]]] = defaultdict(list)
        """By habit: the cost, the game and the round."""

    def add(self, game: int, review: "Review") -> None:
        self.games.add(game)
        self.skill = self.skill.with_costs([decision.true_cost for decision in review.decisions])
        for slip in slips_in(review.decisions):
            self._slips[slip.habit].append((slip.cost, game, slip.round))

    @property
    def habits(self) -> list[tuple[str, Habit]]:
        """The costliest first, each with its worst rounds."""
        found = []
        for code, slips in self._slips.items():
            worst = tuple(slip[1:] for slip in sorted(slips, reverse=True)[:_EXAMPLES])
            found.append((code, Habit(len(slips), sum(slip[0] for slip in slips), worst)))
        return sorted(found, key=lambda each: -each[1].cost)
