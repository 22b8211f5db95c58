from sys_tui.tui.press_guard import PressGuard
from tests.rig.person import setup_of
from tests.rig.pilot import playing


def answers(presses):
    """When the presses of these keys count."""
    now, counted = 0.0, []
    guard = PressGuard(lambda: now)
    for (now, key), (next_press, _) in zip(presses, [*presses[1:], (99, "")], strict=True):
        wait = guard.wait_after_key(key)
        if wait is not None and now + wait <= next_press:
            counted.append(round(now + wait, 2))
    return counted


def test_a_held_key_answers_once():
    for first_repeat in (0.03, 0.25, 0.5, 0.66):
        repeats = [(first_repeat + n / 30, "s") for n in range(90)]
        assert answers([(0, "s"), *repeats]) == [0]


def test_brisk_play_is_not_held_back():
    assert answers([(0, "s"), (0.2, "s"), (0.5, "c"), (2, "c")]) == [0, 0.35, 0.5, 2]


def test_a_double_click_counts_once_but_quick_clicks_elsewhere_count():
    times = iter([0, 0.1, 0.45, 0.6, 0.7, 0.8, 0.9])
    guard = PressGuard(times.__next__)
    assert [guard.click_counts((1, 1), "stand", False) for _ in range(4)] == [1, 0, 0, 1]
    assert guard.click_counts((9, 1), "step", True)
    assert guard.click_counts((9, 1), "step", True)
    assert not guard.click_counts((9, 1), "a button of the next screen", True)


async def test_a_second_press_soon_after_the_question_counts_and_a_repeat_is_explained():
    async with playing(setup_of(counters=9)) as ann:
        for now, counts in ((10, True), (10.2, True), (10.23, False)):
            ann.app.guard.clock = lambda now=now: now
            await ann.see("Your turn")
            asked = ann.frame.decision
            await ann.press("s")
            await ann.until(lambda: ann.frame.decision != asked or "held key" in ann.text)  # noqa: B023
            assert (ann.frame.decision != asked) == counts
