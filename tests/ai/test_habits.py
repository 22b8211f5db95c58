"""The table of classic habits, against the play-outs."""

import pytest

from sys_tui import Game, Move, odds
from sys_tui.ai.belief.styles import CLASSIC_HABITS
from sys_tui.ai.sharp import CLOSE_CALL
from sys_tui.engine.cards import FULL_DECK
from sys_tui.engine.rules import MAX_PLAYERS
from tests.engine.playing import names


def gain_by_changing(seats, place, rank, relieved):
    """All before `place` stand, but to relieve it the first changes, and gets an ace."""
    deck = sorted(FULL_DECK, key=lambda card: -card.rank)
    if relieved:
        deck.insert(1, deck.pop())
    held = next(card for card in reversed(deck) if card.rank == rank)
    deck.remove(held)
    deck.insert(place, held)
    game = Game(names(seats), dealer=seats - 1, deck=deck)
    for earlier in range(place):
        game.play(Move.CHANGE if relieved and not earlier else Move.STAND)
    found = odds(game.view(place), memory=False)
    return found.stand - found.change


@pytest.mark.parametrize("seats", range(3, MAX_PLAYERS + 1))
def test_no_place_gains_clearly_by_leaving_its_habit(seats):
    for relieved, habits in enumerate(CLASSIC_HABITS[seats]):
        assert len(habits) == seats
        if relieved and seats > 16:
            continue  # there the first seat changes so seldom that this relief is not typical
        for place in range(2 * relieved, seats):
            lowest = int(habits[place])
            assert gain_by_changing(seats, place, lowest, relieved) < CLOSE_CALL
            assert gain_by_changing(seats, place, lowest - 1, relieved) > -CLOSE_CALL
