"""The history fetches its games a page at a time, and nobody should notice."""

import asyncio
import re
from contextlib import closing

import pytest
from textual.widgets import DataTable

from sys_tui.store.db.store import Store
from tests.rig.backstage import add_finished
from tests.rig.pilot import playing
from tests.store.db.sample_games import played

GAMES = 110
NEWEST_FIRST = list(range(GAMES, 0, -1))


def finish_games(home, number):
    game = played(1)
    with closing(Store(home)) as store:
        for _ in range(number):
            add_finished(store, game)


@pytest.fixture(autouse=True)
def many_games(home):
    finish_games(home, GAMES)


def listed(ann):
    return [int(number) for number in re.findall(r"^│ +(\d+) ", ann.text, re.MULTILINE)]


async def test_scrolling_down_reaches_every_game_once_though_another_ends_meanwhile(home):
    async with playing(quick=False) as ann:
        await ann.click("History")
        await ann.see(f"{GAMES} games")
        table = ann.app.screen.query_one(DataTable)
        assert table.row_count < GAMES
        finish_games(home, 1)
        async with asyncio.timeout(20):
            while 1 not in listed(ann):
                await ann.press("end")
        assert [int(number.plain) for number in table.get_column_at(0)] == NEWEST_FIRST


@pytest.mark.parametrize("height", [24, 120])
async def test_a_tall_terminal_is_filled_without_a_key(height):
    async with playing(quick=False, size=(80, height)) as ann:
        await ann.click("History")
        await ann.see(f"{GAMES} games")
        await ann.pilot.resize_terminal(80, 120)
        await ann.until(lambda: listed(ann) == NEWEST_FIRST)
