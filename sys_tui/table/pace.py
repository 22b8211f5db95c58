"""How long the table dwells on each event, so that the eye can follow."""

from sys_tui.engine import events

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}

_SECONDS: dict[type[events.Event], float] = {
    events.Dealt: 1.0,
    events.KingShown: 0.8,
    events.Asked: 0.45,
    events.Stuck: 0.8,
    events.Stood: 0.4,
    events.MetKing: 1.2,
    events.Swapped: 1.0,
    events.Drew: 1.1,
    events.KingRefused: 1.3,
    events.Showdown: 1.5,
    events.Settled: 2.4,
    events.GameOver: 1.6,
}


def dwell(event: events.Event, speed: str) -> float:
    return _SECONDS[type(event)] * SPEEDS[speed]
