"""What standing and changing do, under each rule about kings."""

import pytest

from sys_tui.engine.cards import parse_card
from sys_tui.engine.events import Refused
from tests.engine.playing import dealt, final_ranks, first_round, story


@pytest.mark.parametrize(
    ("hands", "top", "moves", "final", "paid"),
    [
        ("3 9 5 J", "2", "cccc", "9 5 J 2", [3]),
        ("2 K 8 6", "Q", "ccc", "8 K 6 Q", [2]),
        ("4 K K K", "A", "c", "A K K K", [0]),
        ("5 5 9 7", "3", "csss", "5 5 9 7", [0, 1]),
    ],
)
def test_worked_rounds(hands, top, moves, final, paid):
    game = dealt(hands, top, moves)
    assert final_ranks(game) == final
    assert first_round(game)["moves"] == moves
    assert first_round(game)["paid"] == paid


BLOCK = {"king": "block"}
PLAIN = {"king": "plain"}
AT_DEAL = {"show_kings": "at-deal"}
REFUSE = {"drawn_king": "refuse"}

# Options, hands, top of the deck, moves, final hands, and what everyone sees.
ROUNDS = {
    "an unasked king takes its turn": (
        ({}, "5 K", "2", "ss"),
        ("5 K", "Asked 0, Stood 0, Asked 1, Stood 1"),
    ),
    "a king may be given away": (
        ({}, "K 5", "2", "cc"),
        ("5 2", "Asked 0, Swapped 0, Asked 1, Drew 1"),
    ),
    "skip passes several kings": (
        ({}, "2 K K 9", "3", "cs"),
        ("9 K K 2", "Asked 0, Met 0, Met 0, Swapped 0, Asked 3, Stood 3"),
    ),
    "the dealer keeps a drawn king": (
        ({}, "5 2", "K", "sc"),
        ("5 K", "Asked 0, Stood 0, Asked 1, Drew 1"),
    ),
    "a blocked changer keeps their card": (
        (BLOCK, "2 K 9", "3", "cs"),
        ("2 K 9", "Asked 0, Met 0, Asked 2, Stood 2"),
    ),
    "the dealer's king blocks the deck": (
        (BLOCK, "2 K", "9", "c"),
        ("2 K", "Asked 0, Met 0"),
    ),
    "a plain king is swapped": (
        (PLAIN, "2 K", "9", "cs"),
        ("K 2", "Asked 0, Swapped 0, Asked 1, Stood 1"),
    ),
    "a plain king is never shown early": (
        (PLAIN | AT_DEAL, "K K", "9", "ss"),
        ("K K", "Asked 0, Stood 0, Asked 1, Stood 1"),
    ),
    "shown kings take no turn and are skipped": (
        (AT_DEAL, "K 2 K", "9", "c"),
        ("K 9 K", "Shown 0, Shown 2, Asked 1, Met 1, Drew 1"),
    ),
    "a seat behind a shown blocker is stuck with what it is given": (
        (BLOCK | AT_DEAL, "2 9 K 5", "3", "cs"),
        ("9 2 K 5", "Shown 2, Asked 0, Swapped 0, Stuck 1, Asked 3, Stood 3"),
    ),
    "the dealer is never stuck": (
        (BLOCK | AT_DEAL, "K 2", "9", "c"),
        ("K 9", "Shown 0, Asked 1, Drew 1"),
    ),
    "a round may need no decision": (
        (BLOCK | AT_DEAL, "2 K", "9", ""),
        ("2 K", "Shown 1, Stuck 0"),
    ),
    "the dealer is refused a king": (
        (REFUSE, "5 2", "K", "sc"),
        ("5 2", "Asked 0, Stood 0, Asked 1, Refused 1"),
    ),
    "so is a changer who skips to the deck": (
        (REFUSE, "2 K", "K", "c"),
        ("2 K", "Asked 0, Met 0, Refused 0"),
    ),
    "even a plain king is refused": (
        (PLAIN | REFUSE, "5 2", "K", "sc"),
        ("5 2", "Asked 0, Stood 0, Asked 1, Refused 1"),
    ),
}


@pytest.mark.parametrize("case", ROUNDS)
def test_kings(case):
    (options, hands, top, moves), expected = ROUNDS[case]
    game = dealt(hands, top, moves, **options)
    assert (final_ranks(game), story(game)) == expected


def test_a_discard_goes_under_the_deck_before_the_table():
    game = dealt("5 2", "9", "sc" + "ss")
    bottom = game.record()["rounds"][1]["deck"].split()[-3:]
    assert bottom[0] == "2S"
    assert sorted(bottom[1:]) == ["5S", "9S"]


def test_a_refused_king_is_shown_and_goes_under_the_deck():
    game = dealt("5 2", "K", "sc" + "ss", **REFUSE)
    assert Refused(1, parse_card("KS")) in game.view(None).events
    assert game.record()["rounds"][1]["deck"].split()[-3] == "KS"


def test_a_game_can_end_before_anyone_moves():
    game = dealt("2 K", counters=1, **BLOCK, **AT_DEAL)
    assert (game.over, game.turn, game.winners) == (True, None, [1])
