"""The kinds of event in `view.history`. They are public, and docs/python.md describes them."""

from sys_tui.engine.events import (
    Asked,
    Caught,
    Dealt,
    Drew,
    GameOver,
    Met,
    Refused,
    Settled,
    Showdown,
    Shown,
    Stood,
    Stuck,
    Swapped,
)

__all__ = [
    "Asked",
    "Caught",
    "Dealt",
    "Drew",
    "GameOver",
    "Met",
    "Refused",
    "Settled",
    "Showdown",
    "Shown",
    "Stood",
    "Stuck",
    "Swapped",
]
