"""The one guard between every face and the presenter."""

import pytest

from sys_tui.presenter.pages import HelpPage, ResultsPage
from sys_tui.presenter.presses import Press
from tests.rig.person import at_home, setup_of, until


def press(person, name, at, offer=None, **how):
    """Whether it counts. If so, it is carried out."""
    offer = person.state.offer if offer is None else offer
    person.state  # noqa: B018 - as a face would have drawn it
    wait = person.presenter.judge(Press(name, offer, at=at, **how))
    if wait is not None:
        person.send(name)
    return wait is not None


@pytest.mark.parametrize(
    ("gap", "spot", "counts"), [(0.25, 1, False), (0.6, 1, True), (0.25, 2, True)]
)
async def test_the_second_tap_on_close_does_not_play_stand(gap, spot, counts):
    async with at_home() as ann:
        await ann.wait_to("stand")
        ann.send("help")
        assert press(ann, "back", 10, spot=1)
        assert press(ann, "stand", 10 + gap, spot=spot) == counts


async def test_a_double_tap_answers_one_decision():
    async with at_home(setup_of(counters=9)) as ann:
        await ann.wait_to("stand")
        assert press(ann, "stand", 10, spot=1)
        await ann.wait_to("stand")
        assert not press(ann, "change", 10.25, spot=1)
        assert "counts once" in ann.state.notices[-1].text
        assert press(ann, "change", 10.6, spot=1)


async def test_quick_taps_count_on_a_button_that_stays():
    async with at_home() as ann:
        await ann.wait_to("stand")
        assert [press(ann, "log", 10 + n / 10, spot=1) for n in range(3)] == [True] * 3


async def test_a_press_made_on_an_older_page_is_dropped_however_late_it_comes():
    async with at_home() as ann:
        await ann.wait_to("stand")
        ann.send("rules")
        seen = ann.state.offer
        ann.send("back")
        ann.send("help")
        assert not press(ann, "back", 99, offer=seen, spot=1)
        assert isinstance(ann.page, HelpPage)


async def test_a_double_enter_does_not_deal_past_the_results():
    async with at_home(setup_of(counters=1)) as ann:
        await ann.wait_to("stand")
        assert press(ann, "go_on", 10, key="enter")
        await ann.finish_game()
        assert not press(ann, "again", 10.2, key="enter")
        assert isinstance(ann.page, ResultsPage)
        assert press(ann, "again", 11.5, key="enter")
        await until(lambda: not isinstance(ann.page, ResultsPage))


async def moves_made_at(presses):
    """A press that must wait counts only if no other follows meanwhile."""
    async with at_home() as ann:
        await ann.wait_to("stand")
        counted, offer = [], ann.state.offer
        for (now, key), (following, _) in zip(presses, [*presses[1:], (99, "")], strict=True):
            wait = ann.presenter.judge(Press("stand", offer, key, at=now))
            if wait is not None and now + wait <= following:
                counted.append(round(now + wait, 2))
        return counted


@pytest.mark.parametrize("first_repeat", [0.03, 0.25, 0.5, 0.66])
async def test_a_held_key_answers_once(first_repeat):
    assert await moves_made_at([(0, "s"), *((first_repeat + n / 30, "s") for n in range(90))]) == [
        0
    ]


async def test_brisk_play_is_not_held_back():
    assert await moves_made_at([(0, "s"), (0.2, "s"), (0.5, "c"), (2, "c")]) == [0, 0.35, 0.5, 2]
