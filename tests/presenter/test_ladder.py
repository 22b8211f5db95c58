"""A ladder game has a table of its own."""

import pytest

from sys_tui import Rules
from sys_tui.presenter.pages import ResultsPage
from tests.rig.backstage import options_at
from tests.rig.person import at_home, setup_of, until
from tests.room.stage import staged


async def remarks(person):
    await person.finish_game()
    await until(lambda: person.page.remarks)
    return person.page.remarks


async def play_until_won(person):
    while (said := await remarks(person)) == ("Not yet: The kitchen table.",):
        person.send("again")
    return said


async def test_it_leaves_the_settings_file_and_the_player_s_own_table_alone(home):
    async with at_home(setup_of(counters=1), quick=False) as ann:
        ann.send("start")
        await ann.finish_game()
    files = {path: path.read_bytes() for path in home.glob("*.toml")}
    async with at_home(setup_of(seats=6, match=4, counters=7), quick=False) as ann:
        own = ann.page
        await ann.send("climb")
        assert ann.page.title == "The kitchen table, classic"
        await ann.finish_game()
        ann.send("again")
        await ann.finish_game()
        ann.send("back")
        assert ann.page == own
    assert files
    assert {path: path.read_bytes() for path in files} == files


async def test_it_takes_none_of_a_room_s_options(home):
    async with staged(home, match=3, open_cards=True, rules=Rules.preset("cuckoo")) as stage:
        ann = stage.enter("Ann")
        await ann.send("climb")
        options = options_at(ann.table)
        assert (options.match, options.open_cards, options.rules) == (0, False, Rules())


async def test_an_unfinished_game_goes_on_at_home():
    async with at_home(quick=False) as ann:
        await ann.send("climb")
        await ann.wait_to("stand")
        view = ann.frame.view
    async with at_home(quick=False) as ann:
        await ann.send("climb")
        await ann.wait_to("stand")
        assert ann.frame.view == view


async def test_an_unfinished_game_goes_on_in_a_room(home):
    async with staged(home) as stage:
        ann = stage.enter("Ann")
        await ann.send("climb")
        table = ann.table
        ann.send("lobby")
        await ann.send("climb")
        assert ann.table is table


async def test_a_choice_that_is_not_on_its_list_is_refused():
    async with at_home(quick=False) as ann:
        await ann.send("ladder")
        with pytest.raises(ValueError, match="not on the list"):
            ann.send("choose", "climb 99")


async def test_only_the_next_rung_is_climbed():
    async with at_home(quick=False) as ann:
        await ann.send("climb")
        assert await play_until_won(ann) == ("Climbed: The kitchen table.",)
        ann.send("again")
        assert await play_until_won(ann) == ("Done again: The kitchen table.",)
        assert not ann.can("next_table")


async def test_a_game_that_bots_play_out_climbs_nothing():
    async with at_home(quick=False) as ann:
        for _ in range(12):
            await ann.send("climb")
            ann.send("end_game")
            ann.send("yes")
            await until(lambda: isinstance(ann.page, ResultsPage) and ann.page.remarks)
            assert ann.page.remarks[0] == "Not yet: The kitchen table."
        await ann.send("ladder")
        assert ann.page.title == "The ladder: 0 of 11 climbed"
