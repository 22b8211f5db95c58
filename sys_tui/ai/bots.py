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
REGULARS: Mapping[str, str] = {
    "mabel": "Hates to be a bother, and changes only the very lowest cards.",
    "rex": "Is never content, and changes anything up to a 9.",
    "vera": "Hand her a card, and she passes it on, good or bad.",
    "otto": "With a middling card, does what the last player did.",
    "dolly": "Is steady until her last counter, and then she panics.",
    "hugo": "Thinks that odd cards are unlucky, and even ones lucky.",
    "ida": "Knows the odds, but as dealer she distrusts the deck.",
    "silas": "Counts every card, except while he is alone in the lead.",
}
"""Each regular, and what there is to learn about them."""
BOTS: Mapping[str, str] = {**LEVELS, **REGULARS}


class Bot(Protocol):
    def decide(self, view: View) -> Move:
        """The move for the seat whose view this is."""


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any seat of any game. With a `seed`, its choices can be repeated."""
    level = match(level, BOTS, "bot level")
    if level == "casual":
        return Casual()
    # Salted, or a bot and a game given the same seed would draw the same numbers.
    chance = random.SystemRandom() if seed is None else random.Random(f"{level} {seed}")
    if level == "rookie":
        return Rookie(chance)
    # Imported only now, to keep `import sys_tui` quick.
    if level in REGULARS:
        from sys_tui.ai.regulars import Regular

        return Regular(level, chance)
    if level == "sharp":
        from sys_tui.ai.sharp import Sharp

        return Sharp(chance)
    from sys_tui.ai.shark import Shark

    return Shark(chance)
