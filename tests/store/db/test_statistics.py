from dataclasses import replace

import pytest

from sys_tui.engine.players import Player
from sys_tui.store.db.ratings import Estimate, rate
from tests.store.db.sample_games import ANN, BO, CY, LOSS, WIN, duel, played


def test_totals(store):
    for game in (WIN, WIN, LOSS, WIN):
        store.finish(game)
    ann = store.stats("local:ann")
    assert (ann.games, ann.wins, ann.fair_wins, ann.streak, ann.best_streak) == (4, 3, 2, 1, 2)
    assert (ann.places, ann.against) == ({1: 3, 2: 1}, {"sharp": (3, 4)})
    assert 1000 < ann.trend[0] < ann.trend[1] > ann.trend[2] < ann.trend[3] == ann.rating
    assert [stats.account for stats in store.leaderboard()] == ["local:ann", "bot:sharp"]
    assert [stats.name for stats in store.leaderboard("bot:")] == ["sharp"]


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (duel("2D 9S", "cs"), (1, 0, 0)),
        (duel("9S 2D", "cs"), (0, 0, 1)),
        (duel("9S 9D", "cs", ties="first-pays"), (0, 1, 0)),
        (duel("2D KS", "c", king="block"), (0, 1, 0)),
        (duel("2D KS 5H", "c"), (1, 0, 0)),
        (duel("2D KS KH", "c", drawn_king="refuse"), (0, 1, 0)),
    ],
)
def test_a_change_counts_once_for_whoever_chose_it(store, game, changes):
    store.finish(game)
    assert store.stats("local:ann").changes == changes
    assert store.stats("bot:sharp").changes == (0, 0, 0)


def test_finishing_twice_counts_once(store):
    game_id = store.finish(WIN)
    assert store.finish(replace(WIN, id=game_id)) == game_id
    assert store.stats("local:ann").games == store.history_size(None) == 1


@pytest.mark.parametrize("details", [{"seed": 0}, {"rated": False}])
def test_counted_but_not_rated(store, details):
    store.finish(replace(WIN, **details))
    ann = store.stats("local:ann")
    assert (ann.wins, ann.rating, ann.trend) == (1, 1000, ())
    assert not store.history(None, 0, 1)[0].rated


@pytest.mark.parametrize("others", [(Player("Di"),), (Player("Di"), BO, CY)])
def test_abandoning_is_a_loss_for_every_person(store, others):
    store.abandon(store.save(played(players=(ANN, *others), moves=1)))
    everyone = store.leaderboard()
    assert {person.name for person in everyone} == {"Ann", "Di"}
    for person in everyone:
        assert (person.wins, person.places) == (0, {len(others) + 1: 1})
        assert person.rating < 1000
    assert store.unfinished(room=False) == []


def test_abandoning_costs_as_much_as_coming_last(store):
    players = (ANN, BO, CY)
    store.abandon(store.save(played(players=players, moves=1)))
    accounts = [player.name for player in players]
    last = rate(accounts, (3, 1, 2), dict.fromkeys(accounts, Estimate()))["Ann"]
    assert store.stats("local:ann").rating == pytest.approx(last.rating)


def test_a_guest_leaves_no_statistics(store):
    store.finish(duel("9S 2D", players=(Player("Gil", account="guest:1"), BO)))
    assert [stats.account for stats in store.leaderboard()] == ["bot:sharp"]


def test_a_level_in_several_seats_plays_one_game(store):
    store.finish(played(players=(ANN, BO, Player("Di", "sharp"), Player("Ed", "sharp"))))
    ann, sharp = store.stats("local:ann"), store.stats("bot:sharp")
    assert (sharp.games, sharp.fair_wins, len(sharp.trend), sharp.against) == (1, 0.75, 1, {})
    assert ann.against["sharp"][1] == 3
    assert ann.rating - 1000 == pytest.approx(3 * (1000 - sharp.rating))


def test_the_trend_keeps_the_last_sixty(store):
    with store.transaction():
        for _ in range(62):
            store.finish(WIN)
    ann = store.stats("local:ann")
    assert (len(ann.trend), ann.trend[-1]) == (60, ann.rating)
