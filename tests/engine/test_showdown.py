"""Who pays, who goes out, who deals next and who wins."""

import pytest

from sys_tui import Game
from sys_tui.engine.events import Verdict
from tests.engine.playing import deck_of, names, play, stood_through


def column(rounds, key):
    return [played[key] for played in rounds]


@pytest.mark.parametrize(
    ("options", "hands", "paid"),
    [
        ({}, "2 A K", [1]),
        ({}, "9 4 4", [1, 2]),
        ({}, "4 4 4", [0, 1, 2]),
        ({}, "K K K K", []),
        ({"king": "block"}, "K K", []),
        ({"king": "plain"}, "K K", [0, 1]),
        ({"ties": "first-pays"}, "9 4 4", [1]),
        ({"ties": "first-pays"}, "K K", [0]),
        ({"ties": "first-pays", "show_kings": "at-deal"}, "K K", [0]),
        ({"counters": 1}, "4 4", []),
        ({"counters": 1}, "4 4 9", [0, 1]),
        ({"counters": 1, "king": "plain"}, "K K", []),
        ({"counters": 1, "last_tie": "share"}, "K K", []),
        ({"counters": 1, "last_tie": "share", "king": "plain"}, "K K", [0, 1]),
        ({"counters": 1, "last_tie": "share", "ties": "first-pays"}, "4 4", [0]),
    ],
)
def test_who_pays(options, hands, paid):
    rounds, _ = stood_through(hands, **options)
    assert rounds[0]["paid"] == paid


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [("4 5", Verdict.LOWEST_PAYS), ("K K", Verdict.IMMUNE), ("4 4", Verdict.LAST_TIE)],
)
def test_the_result_gives_its_reason(hands, verdict):
    _, game = stood_through(hands, counters=1)
    assert game.view(None).results[0].verdict is verdict


def test_first_pays_counts_from_the_dealer_not_from_seat_zero():
    rounds, _ = stood_through("2 9 9", "4 9 4", ties="first-pays")
    assert rounds[1]["paid"] == [1]


def test_a_tie_is_paid_if_someone_survives_it():
    rounds, game = stood_through("2 9", "4 4", counters=2)
    assert (rounds[1]["counters"], game.winners) == ([0, 1], [1])


def test_a_shared_win_leaves_out_those_who_fell_earlier():
    rounds, game = stood_through("2 9 9", "4 4", counters=1, last_tie="share")
    assert (rounds[1]["counters"], game.winners) == ([0, 0, 0], [1, 2])
    assert game.view(None).places == (3, 1, 1)


def test_grace_is_given_once():
    rounds, game = stood_through("2 2 9 9", "9 2 9 9", "9 9 2", counters=1, grace=True)
    assert column(rounds, "paid") == [[0, 1], [2], [1]]
    assert column(rounds, "counters") == [[0, 0, 1, 1], [0, 0, 0, 1], [0, 0, 0, 1]]
    assert game.view(None).seats_in == (0, 3)


def test_grace_waits_for_a_last_counter():
    _, game = stood_through("2 9", "9 2", counters=2, grace=True)
    assert (game.over, game.view(None).counters) == (False, (0, 2))


@pytest.mark.parametrize(("last_tie", "winners"), [("replay", []), ("share", [0, 1])])
def test_grace_comes_before_the_last_tie(last_tie, winners):
    rounds, game = stood_through("4 4", "5 5", counters=1, grace=True, last_tie=last_tie)
    assert rounds[0]["counters"] == [0, 0]
    assert game.winners == winners


def test_a_graced_player_can_win_with_nothing():
    _, game = stood_through("2 9", "2 9", counters=1, grace=True)
    assert (game.winners, game.view(None).counters) == ([0], (0, 0))


@pytest.mark.parametrize(
    ("deal", "hands", "next_dealer"),
    [
        ("passes", "9 2 9 9", 0),
        ("passes", "2 2 9 9", 2),
        ("passes", "9 9 9 2", 0),
        ("stays", "2 9 9 9", 3),
        ("stays", "2 9 9 2", 1),
    ],
)
def test_who_deals_next(deal, hands, next_dealer):
    _, game = stood_through(hands, counters=1, deal=deal)
    assert game.view(None).dealer == next_dealer


def test_the_table_is_gathered_in_any_order():
    bottoms = set()
    for seed in range(40):
        game = play(Game(names(3), seed=seed, deck=deck_of("2 3 4")), "s" * 6)
        bottoms.add(game.record()["rounds"][1]["deck"][-8:])
    assert len(bottoms) == 6


def test_any_seat_may_deal_first():
    assert {Game(names(4), seed=seed).view(None).dealer for seed in range(30)} == {0, 1, 2, 3}
