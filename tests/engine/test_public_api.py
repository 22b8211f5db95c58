"""The names that `sys_tui` exports, used rightly and wrongly."""

import random
import subprocess
import sys

import pytest

from sys_tui import Game, Move, Rules
from sys_tui.engine.cards import FULL_DECK
from sys_tui.engine.record import replay
from tests.engine.playing import dealt, names, play

CODES = [str(card) for card in FULL_DECK]


@pytest.mark.parametrize(
    ("argument", "value", "cause"),
    [
        *[("names", bad, "names") for bad in ("Ann", None, 3, [1, 2], b"ab")],
        *[("names", names(seats), "2 to 20") for seats in (0, 1, 21)],
        *[("rules", bad, "rules") for bad in ("cuckoo", None, {})],
        *[("seed", bad, "seed") for bad in ("1", 1.5, [1])],
        *[("dealer", bad, "dealer") for bad in (-1, 2, True, 1.0, "0")],
        *[("deck", bad, "52") for bad in (52, [], CODES[1:], [*CODES, "AS"])],
        ("deck", ["2S", *CODES[1:]], "2S more than once"),
        ("deck", ["1X", *CODES[1:]], "'1X' is not a card"),
    ],
)
def test_a_bad_argument_is_named(argument, value, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**{"names": names(2), argument: value})


@pytest.mark.parametrize("move", ["s", None, True, 1, Move])
def test_a_bad_move_changes_nothing(move):
    game = dealt("2 9")
    with pytest.raises(ValueError, match=r"Move\.STAND or Move\.CHANGE"):
        game.play(move)
    assert game.view(0) == dealt("2 9").view(0)
    assert play(game, "cs").record() == dealt("2 9", "", "cs").record()


def test_a_move_after_the_end_changes_nothing():
    game = dealt("2 9", "", "ss", counters=1)
    before = game.record(), game.view(0)
    with pytest.raises(ValueError, match="over"):
        game.play(Move.CHANGE)
    assert (game.record(), game.view(0)) == before


@pytest.mark.parametrize("seat", [-1, 2, True, 0.0, "0", []])
def test_a_bad_seat_has_no_view(seat):
    with pytest.raises(ValueError, match="seat must be from 0 to 1"):
        dealt("2 9").view(seat)


@pytest.mark.parametrize("deck", [CODES, " ".join(CODES).lower(), FULL_DECK])
def test_a_deck_is_dealt_from_the_dealers_left(deck):
    game = Game(names(3), dealer=0, deck=deck)
    assert [str(game.view(seat).card) for seat in range(3)] == ["3S", "AS", "2S"]
    assert game.turn == 1


def test_only_the_seed_decides_the_shuffles():
    state = random.getstate()
    first, same, other, *unseeded = (
        play(Game(names(3), seed=seed), "s" * 6).record() for seed in (0, 0, 1, None, None)
    )
    assert first == same != other
    assert unseeded[0] != unseeded[1]
    assert random.getstate() == state


def test_a_record_holds_finished_rounds_only():
    game = dealt("3 9", "2", "c")
    assert (game.record()["rounds"], game.record()["winners"]) == ([], [])
    with pytest.raises(ValueError, match="no finished round"):
        replay(game.record())


def test_editing_a_result_leaves_the_game_alone():
    game = dealt("2 9", "", "ss", counters=1)
    game.winners.clear()
    game.record()["rounds"][0]["counters"].clear()
    assert game.record() == dealt("2 9", "", "ss", counters=1).record()


def test_rules_are_immutable():
    with pytest.raises(AttributeError):
        Rules().king = "block"


def test_importing_loads_no_screen_or_network_library():
    script = "import sys, sys_tui; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "sys_tui" in loaded
    assert not {"textual", "asyncssh"} & set(loaded)
