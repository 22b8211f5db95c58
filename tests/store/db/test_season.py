"""What earns points in a season, and what cannot."""

from dataclasses import replace
from datetime import date

import pytest

from benchmarks.season import Habit, shares
from sys_tui.engine.players import Player
from sys_tui.store.db.daily import Answers
from sys_tui.store.db.members import Member, save_member
from sys_tui.store.db.season import read_season
from sys_tui.store.saved_game import Note, StoreError
from sys_tui.store.season_rule import Rivalry, game_points
from sys_tui.words.season import season_in_words, season_line
from tests.rig.backstage import add_finished
from tests.store.db.sample_games import duel, played
from tests.store.db.test_what_counts import missed

MARCH, APRIL = date(2026, 3, 31), date(2026, 4, 1)


def member(store, name, **details):
    save_member(store, Member(f"room:{name}", name, **details))
    return Player(name, account=f"room:{name}")


def win(winner, loser, **details):
    return replace(duel("9S 2D", players=(winner, loser)), **{"rated": True, **details})


def answer(store, name, right, day=MARCH, today=None):
    member(store, name)
    Answers(f"room:{name}", day, ("1" * right).ljust(10, "0"), today or day)(store)


def table(store, today=None):
    top = read_season(store, "", today or date.today()).top
    return [(each.place, each.name, each.points) for each in top]


@pytest.fixture
def pair(store):
    return member(store, "Ann"), member(store, "Bea")


def test_a_game_and_an_answer_count_once_however_often_they_are_stored(store, pair):
    for _ in range(2):
        store.finish("den", 1, win(*pair))
        answer(store, "Bea", 8, date.today())
    assert table(store) == [(1, "Bea", 104), (2, "Ann", 102)]


def test_points_are_undone_with_the_game_that_earned_them(store, pair):
    def fail_after_it():
        with store.transaction():
            add_finished(store, win(*pair))
            raise StoreError

    with pytest.raises(StoreError):
        fail_after_it()
    assert table(store) == []


def test_more_days_than_five_count_as_their_average(store):
    for number in range(1, 31):
        answer(store, "Keen", 7, date(2026, 3, number))
    for number in range(1, 6):
        answer(store, "Good", 8, date(2026, 3, number))
    assert table(store, MARCH) == [(1, "Good", 130), (2, "Keen", 120)]


def test_leaving_before_the_hard_puzzles_does_not_raise_the_average(store, pair):
    for day in (date(2026, 3, number) for number in range(1, 21)):
        Answers("room:Ann", day, "11", day)(store)
    assert table(store, MARCH) == [(1, "Ann", 110)]


def test_another_days_deal_earns_nothing(store):
    answer(store, "Ann", 10, date(2026, 3, 2), today=MARCH)
    answer(store, "Ann", 10, APRIL, today=MARCH)
    assert table(store, MARCH) == table(store, APRIL) == []


@pytest.mark.parametrize("account", ["guest:1", "room:bot:1", "local:gil"])
def test_only_people_who_are_members_take_part(store, pair, account):
    save_member(store, Member(account, "Gil"))
    Answers(account, date.today(), "1" * 10, date.today())(store)
    game = played(players=(Player("Gil", account=account), *pair), rated=True)
    add_finished(store, game)
    assert sorted(points for *_, points in table(store)) == [98, 102]


def test_a_game_that_is_not_rated_earns_nothing(store, pair):
    add_finished(store, win(*pair, rated=False, seed=1))
    assert table(store) == []


def test_a_forfeit_costs_its_maker_and_earns_the_other_nothing(store, pair):
    add_finished(store, missed(win(*pair), 0))
    assert table(store) == [(1, "Ann", 98)]


def test_a_game_that_a_restart_cut_off_counts_for_neither(store, pair):
    add_finished(store, missed(win(*pair), 1, "cut_off"))
    assert table(store) == []


def test_ending_a_game_early_takes_no_points_from_anyone_else(store, pair):
    add_finished(store, win(*pair, notes=(Note(1, "ended", 0),)))
    assert all(
        points <= 100 if name == "Ann" else points >= 100 for _, name, points in table(store)
    )


@pytest.mark.parametrize("keys", [1, 30])
def test_ones_own_other_keys_are_worth_ten_points_at_most(store, pair, keys):
    for number in range(30):
        add_finished(store, win(pair[0], member(store, f"Spare {number % keys}")))
    assert table(store)[0] == (1, "Ann", 110)


def test_regulars_are_rivals_each_in_their_own_right(store, pair):
    for name in ("Cy", "Di"):
        for _ in range(6):
            add_finished(store, win(pair[0], member(store, name)))
    assert table(store)[0] == (1, "Ann", 120)


def test_the_guides_examples():
    assert [game_points([each]) for each in (Rivalry(2, 4), Rivalry(10, 20))] == [4, 5]
    assert game_points([Rivalry(1, 5)] * 10) == 10


def test_a_title_is_shared_kept_renamed_and_withheld_during_a_ban(store):
    for name, right in {"Cy": 9, "Ann": 9, "Bea": 6}.items():
        answer(store, name, right)
    assert table(store, MARCH) == [(1, "Ann", 108), (1, "Cy", 108), (3, "Bea", 102)]
    assert read_season(store, "", MARCH).titles == ()

    def last_line():
        return [*season_in_words(read_season(store, "", APRIL), False)][-1]

    assert (table(store, APRIL), last_line()) == ([], "March 2026: Ann and Cy, with 108")
    save_member(store, Member("room:Ann", "Zoe"))
    member(store, "Cy", banned=True)
    assert last_line() == "March 2026: Zoe, with 108"
    assert read_season(store, "room:Bea", MARCH).own.place == 2
    member(store, "Cy")
    assert last_line() == "March 2026: Cy and Zoe, with 108"


def test_ones_own_place_shows_however_low_it_is(store):
    for number in range(12):
        answer(store, f"Ace {number}", 10)
    answer(store, "Ann", 4)
    season = read_season(store, "room:Ann", MARCH)
    assert season_line(season) == "March: 12 share the lead, and you are 13th."
    assert "13. Ann: 98 (1 day)" in season_in_words(season, False)
    *_, title = season_in_words(read_season(store, "", APRIL), False)
    assert title.endswith(" and 8 others, with 110")


def test_the_lobbys_line(store):
    def lines():
        return [season_line(read_season(store, f"room:{n}", MARCH)) for n in ("Ann", "Bea")]

    assert lines()[0] == "March: play the daily to lead."
    answer(store, "Ann", 7)
    assert lines() == ["March: you lead.", "March: Ann leads."]
    answer(store, "Bea", 6)
    assert lines()[1] == "March: Ann leads, and you are 2nd."


@pytest.mark.parametrize("games", [8, 0])
def test_a_better_player_who_plays_little_beats_a_worse_one_who_plays_a_lot(games):
    ahead, in_best_three, _ = shares(Habit(5, games), Habit(30, 30), months=15)
    assert min(ahead, in_best_three) > 0.7
