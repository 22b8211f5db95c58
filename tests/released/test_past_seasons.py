"""Months that a release played get their seasons."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from sys_tui.store.db.season import read_season
from sys_tui.store.db.store import Store


def december(home, name, change=""):
    home.mkdir()
    shutil.copy(Path(__file__).parent / name, home / "games.sqlite")
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        db.executescript(change)
    with closing(Store(home)) as store:
        return {each.name: each.points for each in read_season(store, "", date(2026, 12, 31)).top}


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("room.sqlite", {}),  # its one game was against bots
        ("schema1.sqlite", {"Cat": 104, "Bob": 102, "Ann": 94}),
        (
            "schema3.sqlite",
            {"Bob": 108, "Cat": 102, "Jan": 102, "Sam": 102}
            | {"Ann": 98, "Kim": 98, "Rita": 98, "Dora": 94},
        ),
    ],
)
def test_a_released_room_gets_its_season(home, name, points):
    assert december(home, name) == points


@pytest.mark.parametrize("damage", ["players = '{'", "places = '[1]'", "moves = ''", "at = 1e30"])
def test_a_damaged_game_is_passed_over(home, damage):
    points = december(home, "schema1.sqlite", f"UPDATE games SET {damage} WHERE id = 10")
    assert points == {"Cat": 104, "Bob": 100, "Ann": 96}
