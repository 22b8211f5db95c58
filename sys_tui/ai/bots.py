"""The opponents, by level."""

import random
from collections.abc import Mapping
from typing import Protocol

from sys_tui.ai.simple import Casual, Rookie
from sys_tui.engine.events import Move
from sys_tui.engine.spelling import match
from sys_tui.engine.view import View

LEVELS: Mapping[str, str] = {
    "rookie": "Plays by feel, and makes a beginner's mistakes.",
    "casual": "Changes a 6 or less, unless it has just been handed a better card.",
    "sharp": "Works out the odds of each round, but remembers no earlier one.",
    "shark": "Remembers every card, learns how you play, and plays to win.",
}
"""Each level and a line about it, weakest first."""


class Bot(Protocol):
    def decide(self, view: View) -> Move:
        """The move for the seat whose view this is."""


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any seat of any game. With a `seed`, its choices can be repeated."""
    level = match(level, LEVELS, "bot level")
    if level == "casual":
        return Casual()
    # Salted, or a bot and a game given the same seed would draw the same numbers.
    chance = random.SystemRandom() if seed is None else random.Random(f"{level} {seed}")
    if level == "rookie":
        return Rookie(chance)
    # Imported only now, to keep `import sys_tui` quick.
    if level == "sharp":
        from sys_tui.ai.sharp import Sharp

        return Sharp(chance)
    from sys_tui.ai.shark import Shark

    return Shark(chance)
