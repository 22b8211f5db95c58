import pytest

from sys_tui import Game, Move, Rules, make_bot
from sys_tui.ai.sharp import chance_of_change
from sys_tui.engine.cards import RANK_CODES, stacked_deck
from sys_tui.engine.view import View

CLASSIC = Rules()


def view_after(dealt: str, moves: str, rules: Rules = CLASSIC) -> View:
    seats = len(dealt.split())
    game = Game(map(str, range(seats)), rules, dealer=seats - 1, deck=stacked_deck(dealt))
    for code in moves:
        game.play(Move(code))
    return game.view(game.turn)


def lowest_stood_on(table: str, moves: str, rules: Rules = CLASSIC) -> str:
    """`table` has a ? for the card of the seat to move, and no clubs."""
    views = {
        code: view_after(table.replace("?", f"{code}C"), moves, rules) for code in RANK_CODES[:-1]
    }
    return next(code for code, view in views.items() if chance_of_change(view) == 0)


def test_it_stands_on_less_once_a_low_card_is_trapped() -> None:
    assert lowest_stood_on("9S 9H ? JS JH", "ss") == "7"
    assert lowest_stood_on("4S 2H ? JS JH", "cs") == "4"


def test_a_blocked_change_traps_a_low_card_too() -> None:
    assert lowest_stood_on("2S KH ? JS JH", "c", Rules(king="block")) in "345"


def test_kings_shown_make_the_table_smaller() -> None:
    rules = Rules(show_kings="at-deal")
    crowded = lowest_stood_on("? 9S 9H 9D JS JH", "", rules)
    assert lowest_stood_on("? KS KH KD JS JH", "", rules) > crowded


@pytest.mark.parametrize(
    ("dealt", "ties", "expected"),
    [
        ("2S AS 9S 9H", "all-pay", 0),
        ("2S 3S 9S 9H", "all-pay", 1),
        ("2S 2H 9S 9H", "all-pay", 1),
        ("2S 2H 9S 9H", "first-pays", 0),
    ],
)
def test_it_compares_its_card_with_the_one_it_gave(dealt: str, ties: str, expected: int) -> None:
    assert chance_of_change(view_after(dealt, "c", Rules(ties=ties))) == expected


def test_it_mixes_as_often_as_it_says() -> None:
    view = view_after("7S 9S", "", Rules.preset("le-her"))
    bot = make_bot("sharp", seed=1)
    changes = sum(bot.decide(view) is Move.CHANGE for _ in range(4000))
    assert changes / 4000 == pytest.approx(3 / 8, abs=0.025)


def test_it_remembers_no_earlier_round() -> None:
    game = Game(["Ann", "Bo", "Cy", "Di"], seed=3)
    while game.turn is not None:
        view = game.view(game.turn)
        forgetful = View(view.seat, view.names, view.rules, view.this_round)
        assert chance_of_change(view) == chance_of_change(forgetful)
        game.play(make_bot("casual").decide(view))


def test_it_refuses_a_seat_that_is_not_to_move() -> None:
    game = Game(["Ann", "Bo"], dealer=1, seed=1)
    with pytest.raises(ValueError, match="it is seat 1's, and seat 0 is to move"):
        make_bot("sharp").decide(game.view(1))
