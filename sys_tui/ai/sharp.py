"""The bot that plays each round as well as it can, and remembers none of them."""

import random
from functools import lru_cache

from sys_tui.ai.round.duel import duel_chance_of_change, is_duel
from sys_tui.ai.round.equilibrium import equilibrium
from sys_tui.ai.round.position import Position, read_position
from sys_tui.ai.round.risk import risk
from sys_tui.engine.cards import KING
from sys_tui.engine.events import Move
from sys_tui.engine.view import View


class Sharp:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def decide(self, view: View) -> Move:
        return Move.CHANGE if self._chance.random() < chance_of_change(view) else Move.STAND


def chance_of_change(view: View) -> float:
    """How often `sharp` changes here. Only with two players left is it ever between 0 and 1."""
    return _chance_of_change(read_position(view))


@lru_cache(maxsize=8192)
def _chance_of_change(position: Position) -> float:
    if position.safe or position.held == KING:
        return 0.0
    if is_duel(position):
        return float(duel_chance_of_change(position))
    stand, change = risk(position, position.unseen(), equilibrium(position.rules, position.seats))
    return float(change < stand)
