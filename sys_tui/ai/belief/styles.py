"""Ways of playing, each a table of the chance of a change, by situation and by the rank held.

A situation is CALM or RELIEVED, as in `Habits`, or else the rank that a swap has just taken.
"""

from functools import lru_cache
from statistics import NormalDist

import numpy as np

from sys_tui.ai.belief.arrays import ALL_RANKS, WIDTH, Floats
from sys_tui.ai.round.duel import duel_chance_of_change
from sys_tui.ai.round.equilibrium import equilibrium, round_rules
from sys_tui.ai.round.position import RANKS, Act, Position, earlier_floor
from sys_tui.engine.cards import KING
from sys_tui.engine.rules import Rules

CALM, RELIEVED = 0, WIDTH
SHAPE = (RELIEVED + 1, WIDTH)

_GAVE = np.arange(RELIEVED + 1)[:, None]
_SWAPPED = (_GAVE != CALM) & (_GAVE != RELIEVED)


def sharp_styles(rules: Rules, seats: int) -> Floats:
    """How `sharp` plays in each place at the table."""
    return _sharp_styles(round_rules(rules), seats)


@lru_cache(maxsize=128)
def _sharp_styles(rules: Rules, seats: int) -> Floats:
    habits = equilibrium(rules, seats)
    styles = np.empty((seats, *SHAPE))
    styles[:] = [earlier_floor(rules, held) for held in range(WIDTH)] <= _GAVE
    styles[:, CALM] = np.greater.outer(habits.calm, ALL_RANKS)
    styles[:, RELIEVED] = np.greater.outer(habits.relieved, ALL_RANKS)
    if seats == 2:
        for held in RANKS:
            first = Position(rules, (), (Act.WAITING,), held)
            styles[0, CALM, held] = duel_chance_of_change(first)
            styles[1, CALM, held] = duel_chance_of_change(Position(rules, (Act.STOOD,), (), held))
    styles[..., KING] = 0
    return styles


def _style(highest: int, mood_swing: float, after_a_swap: str) -> Floats:
    """Changes up to about `highest`. After a swap it is `blind` to the card that it gave,
    `wary` enough to keep a higher one, or also `keen` to be rid of any that is not higher."""
    feels_low = NormalDist(highest + 0.5, mood_swing)
    style = np.tile([1 - feels_low.cdf(held) for held in range(WIDTH)], (SHAPE[0], 1))
    style[:, 1] = 1
    if after_a_swap == "keen":
        style[1:RELIEVED] = 1
    if after_a_swap != "blind":
        style[_SWAPPED & (_GAVE < ALL_RANKS)] = 0
    return style


def _other_styles() -> tuple[Floats, Floats]:
    """Every style but sharp's, and how common each is taken to be before any evidence."""
    casual, rookie = _style(6, 0.01, "wary"), _style(6, 3, "blind")
    known = [(casual, 0.3), (rookie, 0.08)]
    known += [(np.full(SHAPE, chance), 0.01) for chance in (0, 0.5, 1.0)]
    known += [
        (_style(highest, swing, manner), 0.013 * 0.75 ** abs(highest - 6))
        for highest in range(2, 11)
        for swing in (0.01, 1.5)
        for manner in ("blind", "wary", "keen")
    ]
    styles = np.array([style for style, _ in known], float)
    styles[..., KING] = 0
    return styles, np.array([share for _, share in known])


OTHER_STYLES, OTHER_SHARES = _other_styles()
SHARP_SHARE = 0.3
