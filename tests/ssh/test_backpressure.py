"""Backpressure on a simulated link, which queues all that it is sent."""

from collections import deque

import pytest

from sys_tui.doors.backpressure import Backpressure

FRAME_SECONDS = 1 / 24


def stream(frame_size, speed_at, delay, seconds=30):
    """Offers a frame at every beat. For each that is sent: when, and how long it queued."""
    backpressure, answers, free_at, sent = Backpressure(), deque(), 0, []
    for beat in range(int(seconds / FRAME_SECONDS)):
        now, size = beat * FRAME_SECONDS, frame_size if beat else 50
        while answers and answers[0][1] <= now:
            backpressure.note_arrived(*answers.popleft())
        if not backpressure.congested:
            sent.append((now, max(0, free_at - now)))
            free_at = max(free_at, now) + size / speed_at(now)
            if ping := backpressure.note_sent(size, now):
                answers.append((ping, free_at + 2 * delay))
    return sent


@pytest.mark.parametrize("frame_size", [400, 1500, 6000])
@pytest.mark.parametrize("delay", [0, 0.15, 0.3])
def test_a_slow_link_skips_frames_and_never_falls_behind(frame_size, delay):
    sent = stream(frame_size, lambda _: 8000, delay)
    assert max(queued for _, queued in sent) < 0.8
    assert len(sent) * frame_size > 0.4 * 8000 * 30


@pytest.mark.parametrize("delay", [0, 0.05, 0.15])
def test_a_fast_link_loses_next_to_no_frames(delay):
    assert len(stream(1000, lambda _: 10**7, delay)) > 0.97 * 30 * 24


def test_a_link_that_turns_slow_catches_up():
    sent = stream(1500, lambda now: 10**7 if now < 10 else 8000, 0.15)
    assert max(queued for when, queued in sent if when > 15) < 0.5
