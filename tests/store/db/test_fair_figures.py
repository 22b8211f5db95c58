"""Ratings that cannot be gamed, and the figures beside them."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sys_tui import Rules
from sys_tui.engine.players import Player
from sys_tui.store.db.ratings import Estimate, rate
from sys_tui.store.ladder import LADDER
from sys_tui.store.skill import Grades, Skill, Slip
from sys_tui.table.machine.bots import seat_bots
from sys_tui.words.statistics import stats_lines
from tests.engine.strategies import examples
from tests.store.db.sample_games import ANN, BO, LOSS, WIN, duel, played


@examples(100)
@given(st.lists(st.integers(0, 5), min_size=2, max_size=10))
def test_among_equals_a_better_place_never_gains_less(lasted):
    places = sorted(1 + sum(other > own for other in lasted) for own in lasted)
    accounts = [str(seat) for seat in range(len(places))]
    after = rate(accounts, places, dict.fromkeys(accounts, Estimate()))
    for (place, one), (later, other) in pairwise(zip(places, accounts, strict=True)):
        gap = after[one].mu - after[other].mu
        assert gap == pytest.approx(0) if place == later else gap > 0


def test_a_guest_gives_no_rating(store):
    for _ in range(20):
        store.finish(duel("9S 2D", players=(ANN, Player("Gil", account="guest:1"))))
    ann = store.stats("local:ann")
    assert (ann.wins, ann.rating, ann.records["guest:gil"].ahead) == (20, 1000, 20)


@pytest.mark.parametrize("socks", [1, 20])
def test_beating_one_opponent_or_new_ones_again_and_again_gives_less_and_less(store, socks):
    for game in range(20):
        store.finish(duel("9S 2D", players=(ANN, Player(f"Sock {game % socks}"))))
    gains = [b - a for a, b in pairwise((1000, *store.stats("local:ann").trend))]
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] < 1
    assert sum(gains) < 450


def test_a_game_left_for_another_is_a_loss_until_it_is_finished(store):
    left = store.save(replace(WIN, script=replace(WIN.script, moves="")))
    assert store.stats("local:ann") is None
    store.finish(duel("9S 2D", players=(Player("Zed"), BO)))
    assert store.stats("local:ann") is None
    store.finish(LOSS)
    (ann,) = store.leaderboard("local:ann")
    assert (ann.games, ann.wins, len(ann.trend)) == (2, 0, 2)
    assert store.claim(left).script.moves == ""
    assert store.stats("local:ann") == ann
    store.finish(replace(WIN, id=left))
    assert (store.stats("local:ann").games, store.stats("local:ann").wins) == (2, 1)


def test_a_game_left_while_level_is_no_loss_and_abandoning_counts_once(store):
    level, behind = store.save(played(moves=0)), store.save(duel("9S 2D", ""))
    store.finish(WIN)
    assert store.stats("local:ann").games == 2
    store.abandon(behind)
    assert store.stats("local:ann").games == 2
    assert [game.id for game in store.unfinished(room=False)] == [level]


def test_skill_narrows_with_play_and_habits_name_their_rounds(store):
    slips = [Slip("change a 7 too often as dealer", 0.1, number) for number in (2, 5)]
    game = replace(WIN, id=store.finish(WIN))
    store.add_grades(game, {0: Grades(80, [0.1, 0.1, *[0] * 18], slips)})
    ann = store.stats("local:ann")
    assert ann.skill.figure == pytest.approx(90)
    assert ann.skill.with_costs([0.01] * 80).margin < ann.skill.margin / 3
    assert Skill().with_costs([0] * 5).margin > 10
    told = [line.text for line in stats_lines(ann)]
    assert "You change a 7 too often as dealer: 2 times, for 0.2 rounds lost." in told
    assert "See game 1 round 2, game 1 round 5." in told


def test_the_ladder_is_climbed_in_order_and_only_by_a_good_enough_place(store):
    def result_at(rung, is_good):
        players, rules = seat_bots(ANN, rung.opponents), Rules.preset(rung.preset)
        games = (played(number, players, rules=rules) for number in range(200))
        return next(g for g in games if (g.played_out().view(0).places[0] <= rung.place) == is_good)

    for rung, is_good, climbed in (
        (1, True, 0),
        (0, False, 0),
        (0, True, 1),
        (0, True, 1),
        (1, True, 2),
    ):
        store.finish(result_at(LADDER[rung], is_good))
        assert store.stats("local:ann").rungs == climbed
    assert store.stats("local:ann").records["bot:rex"].ahead >= 2
