"""A person returns to the page that they were on."""

import pytest

from sys_tui.presenter.pages import LobbyPage, PuzzlePage, SetupPage
from tests.rig.person import until


@pytest.mark.parametrize("old_link_looks_alive", [False, True])
async def test_the_lesson_goes_on_from_where_it_was(stage, old_link_looks_alive):
    ann = stage.enter("Ann")
    ann.send("lesson")
    await ann.wait_to("stand")
    ann.send("stand")
    await ann.wait_to("next_round")
    if not old_link_looks_alive:
        ann.presenter.close()
    again = stage.enter("Ann")
    ann.presenter.close()
    again.send("next_round")
    await again.wait_to("change")
    assert (again.page.is_lesson, again.frame.view.round) == (True, 2)
    again.send("leave")
    assert isinstance(again.page, LobbyPage)


async def test_the_daily_deal_keeps_its_explanation(stage):
    ann = stage.enter("Ann")
    ann.send("daily")
    await until(lambda: ann.frame)
    ann.send("stand")
    explained = ann.page
    ann.presenter.close()
    page = stage.enter("Ann").page
    assert isinstance(page, PuzzlePage)
    assert page == explained


async def test_no_page_follows_someone_who_quit_or_comes_in_elsewhere(stage):
    ann = stage.enter("Ann")
    ann.send("lesson")
    ann.send("quit")
    ann.presenter.close()
    ann = stage.enter("Ann")
    assert isinstance(ann.page, LobbyPage)
    ann.send("lesson")
    ann.presenter.close()
    assert [type(page) for page in stage.enter("Ann", "table", "den").state.pages] == [SetupPage]
    assert not stage.room.bookmarks
