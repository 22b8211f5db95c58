"""How long the table dwells on each event, so that the eye can follow."""

from sys_tui.engine import events
from sys_tui.table.machine.options import SPEEDS

_SECONDS: dict[type[events.Event], float] = {
    events.Dealt: 0.7,
    events.Shown: 0.8,
    events.Asked: 0.45,  # in a replay; a live table goes straight on to the answer
    events.Stuck: 0.8,
    events.Stood: 0.55,
    events.Met: 1.0,
    events.Caught: 1.3,
    events.Swapped: 0.8,
    events.Drew: 0.85,
    events.Refused: 1.3,
    events.Showdown: 1.0,
    events.Settled: 1.6,
    events.GameOver: 1.6,
}


def dwell(event: events.Event, speed: str) -> float:
    return _SECONDS[type(event)] * SPEEDS[speed]
