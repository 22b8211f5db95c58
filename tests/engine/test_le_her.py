"""Two-player Le Her was solved in 1713, so the engine's chances can be checked exactly."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from sys_tui import Game, Move, Rules
from sys_tui.engine.cards import RANK_CODES
from tests.engine.playing import deck_of

LE_HER = Rules.preset("le-her")


@cache
def weighted_decks():
    """A deck for each run of three ranks, with the number of ways that suits can make it."""
    return [
        (
            deck_of(f"{first} {second} {top}"),
            4 * (4 - (second == first)) * (4 - (top == first) - (top == second)),
        )
        for first, second, top in product(RANK_CODES, repeat=3)
    ]


def winner(deck, highest_changed):
    game = Game(["Paul", "Pierre"], LE_HER, seed=0, dealer=1, deck=deck)
    while not game.over:
        view = game.view(game.turn)
        if view.gave:
            change = view.card.rank < view.gave.rank
        else:
            change = view.card.rank <= highest_changed[view.seat]
        game.play(Move.CHANGE if change else Move.STAND)
    return game.winners[0]


@pytest.mark.parametrize(
    ("paul", "pierre", "wins"), [(7, 8, 2828), (7, 7, 2838), (6, 8, 2834), (6, 7, 2828)]
)
def test_the_non_dealers_chance(paul, pierre, wins):
    won = sum(ways for deck, ways in weighted_decks() if winner(deck, (paul, pierre)) == 0)
    assert Fraction(won, 52 * 51 * 50) == Fraction(wins, 5525)
