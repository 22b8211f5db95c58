"""What a review adds to a player's statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sys_tui.engine.card_names import a_rank
from sys_tui.engine.events import Move
from sys_tui.store.skill import Grades, Slip

if TYPE_CHECKING:
    from sys_tui.ai.review import Decision, Review

_WORTH_NAMING = 0.03
FORGETTING = "forget the cards that have gone under the deck"


def grades_of(review: Review) -> Grades | None:
    if review.accuracy is None:
        return None
    slips = [
        Slip(_habit(decision), decision.true_cost, decision.view.round)
        for decision in review.decisions
        if decision.true_cost > _WORTH_NAMING
    ]
    return Grades(review.accuracy, [decision.true_cost for decision in review.decisions], slips)


def _habit(decision: Decision) -> str:
    view = decision.view
    if decision.forgotten:
        return FORGETTING
    assert view.card
    place = "as dealer" if view.seat == view.dealer else "before the dealer's turn"
    place = "when you play first" if view.seat == view.order[0] else place
    verb = "stand on" if decision.move is Move.STAND else "change"
    return f"{verb} {a_rank(view.card)} too often {'after a swap' if view.gave else place}"
