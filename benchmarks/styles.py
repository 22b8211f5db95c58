"""Opponents for the arena that play as people might, and as no built-in bot does."""

import random

from sys_tui import Move
from sys_tui.ai.simple import held_strength
from sys_tui.engine.view import View


def _change_if(condition: bool) -> Move:
    return Move.CHANGE if condition else Move.STAND


def timid(view: View) -> Move:
    return _change_if(held_strength(view) <= 3)


def bold(view: View) -> Move:
    return _change_if(held_strength(view) <= 9)


def spiteful(view: View) -> Move:
    """Passes on whatever it is handed, and is bolder on its last counter."""
    desperate = view.counters[view.seat or 0] == 1
    return _change_if(view.gave is not None or held_strength(view) <= (8 if desperate else 5))


def erratic(view: View) -> Move:
    return _change_if(random.random() * 13 > held_strength(view))
