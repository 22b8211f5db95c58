"""The rules of one round, played in many worlds at once. Arrays run by place, then by world."""

from typing import NamedTuple

import numpy as np

from sys_tui.ai.belief.arrays import WIDTH, Flags, Floats, Ints
from sys_tui.ai.belief.styles import CALM, RELIEVED, SHAPE
from sys_tui.engine.cards import KING
from sys_tui.engine.rules import Rules


class Ending(NamedTuple):
    hands: Ints
    drew: Flags
    """Whether the top card left the deck."""


def play_turns(
    rules: Rules,
    cards: Ints,
    styles: Floats,
    sitters: Ints,
    dice: Floats,
    handed: int = 0,
    mood: int = CALM,
) -> Ending:
    """Play the places that were dealt `cards`, whose last row is the top of the deck.

    `sitters` says which of `styles` each place has, and it changes when its die falls below its
    chance of that. `handed` is the rank that a change is bringing to the first place, if any.
    """
    immune = (cards[:-1] == KING) & (rules.king != "plain")
    offers = _offers(rules, cards, immune)
    hands = np.empty_like(cards[:-1])
    moving, moods = np.full(cards.shape[1], handed), np.full(cards.shape[1], mood)
    for place, own in enumerate(cards[:-1]):
        asked = moving > 0
        swapped = asked & ~immune[place]
        held = np.where(swapped, moving, own)
        situation = sitters[place] * SHAPE[0] + np.where(swapped, own, moods)
        changes = dice[place] < styles.take(situation * WIDTH + held)
        hands[place] = np.where(changes & (offers[place] > 0), offers[place], held)
        passes_over = asked & immune[place] & (rules.king == "skip")
        moving = np.where(passes_over, moving, held * changes)
        moods[asked & (moving == 0)] = RELIEVED
    return Ending(hands, moving > 0)


def _offers(rules: Rules, cards: Ints, immune: Flags) -> Ints:
    """What a change would bring each place; 0 where it would keep its own card."""
    offers = cards[1:].copy()
    if rules.drawn_king == "refuse":
        offers[-1, cards[-1] == KING] = 0
    if rules.king == "block":
        offers[:-1][immune[1:]] = 0
    elif rules.king == "skip":
        for place in range(len(offers) - 1, 0, -1):
            np.copyto(offers[place - 1], offers[place], where=immune[place])
    return offers


def losers(rules: Rules, hands: Ints) -> Flags:
    """Who holds a losing card."""
    low = hands.min(axis=0)
    lowest: Flags = hands == low
    if rules.ties == "first-pays":
        lowest &= lowest.cumsum(axis=0) == 1
    elif rules.king != "plain":
        lowest &= low < KING
    return lowest
