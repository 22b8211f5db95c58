from sys_tui.engine.players import Player
from sys_tui.store.settings import Settings
from sys_tui.table.setup import seat_players

LAST = Settings(players=(Player("Bo", "sharp"), Player("Ann"), Player("Bea")))


def test_with_no_options_the_last_seats_return():
    assert seat_players(LAST, None, None, None, alone=False) == LAST.players


def test_options_win_over_the_last_seats():
    assert seat_players(LAST, "Zed", 2, "rookie", alone=False) == (
        Player("Bo", "rookie"),
        Player("Zed"),
    )


def test_a_quick_game_has_one_person_and_no_two_names_alike():
    players = seat_players(LAST, "bo", None, None, alone=True)
    assert [player.name for player in players if not player.bot] == ["bo"]
    assert len({player.name.casefold() for player in players}) == 3
