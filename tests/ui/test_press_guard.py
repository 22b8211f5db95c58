from sys_tui.tui.press_guard import CLICK, PressGuard


def answers(presses):
    """When presses count, at a table that asks its next question a moment after each answer."""
    now, shown_at, timers, accepted = 0.0, -1.0, [], []

    class Timers:
        def set_timer(self, delay, callback):
            timers.append((now + delay, callback))

    def act():
        nonlocal shown_at
        accepted.append(round(now, 2))
        shown_at = now + 0.02

    guard = PressGuard(lambda: now)
    for at, source in [*presses, (99, None)]:
        while timers and timers[0][0] <= at:
            now, callback = timers.pop(0)
            callback()
        now = at
        if source:
            guard.press(source, shown_at, Timers(), act)
    return accepted


def test_a_held_key_answers_once():
    for first_repeat in (0.03, 0.25, 0.5, 0.66):
        repeats = [(first_repeat + n / 30, "s") for n in range(90)]
        assert answers([(0, "s"), *repeats]) == [0]


def test_a_double_click_answers_once():
    assert answers([(0, CLICK), (0.1, CLICK)]) == [0]
    assert answers([(0, CLICK), (0.45, CLICK)]) == [0]


def test_brisk_play_is_not_held_back():
    assert answers([(0, "s"), (0.5, "s"), (0.8, "c"), (2, "c")]) == [0, 0.65, 0.8, 2]


def test_a_question_that_is_not_on_the_screen_yet_cannot_be_answered():
    acted = []
    PressGuard().press("s", None, None, lambda: acted.append(True))
    assert not acted
