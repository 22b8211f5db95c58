"""The daily deal: ten positions that follow from a date alone."""

import random
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from sys_tui.ai.bots import make_bot
from sys_tui.ai.coach import Advice, advise
from sys_tui.ai.risks import Odds
from sys_tui.engine.events import Move
from sys_tui.engine.game import Game
from sys_tui.engine.view import View

_NAMES = ("Ash", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal")
_GAPS = (1.0, 0.45, 0.32, 0.24, 0.18, 0.14, 0.11, 0.08)
"""The better move wins by between one of these and the next, so each puzzle is a closer call."""
_MEMORY_GAPS = (1.0, 0.35, 0.22, 0.12)
_LAST_ROUND = 9


class Puzzle(NamedTuple):
    advice: Advice
    answer: Move
    without_memory: Odds | None
    """Only for a puzzle that needs memory, without which the other move looks better."""


def puzzles_in_steps(day: date) -> Iterator[tuple[Puzzle, ...] | None]:
    """None after each small piece of work, and at last the puzzles."""
    chance = random.Random(f"daily deal {day.isoformat()}")
    answers = chance.sample([Move.STAND, Move.CHANGE] * 7, 10)
    found: dict[int, Puzzle] = {}
    for gaps, first, remembers in ((_GAPS, 0, False), (_MEMORY_GAPS, len(_GAPS) - 1, True)):
        while len(found) < first + len(gaps) - 1:
            for view in _positions(chance, remembers):
                yield None
                if view and (puzzle := _puzzle(view, remembers)):
                    number = first + sum(gap > _gap(puzzle.advice.odds) for gap in gaps[1:])
                    fits = number < first + len(gaps) - 1 and answers[number] is puzzle.answer
                    if fits and number not in found:
                        found[number] = puzzle
                        break  # two from one game would give each other away
    yield tuple(found[number] for number in sorted(found))


def _positions(chance: random.Random, remembers: bool) -> Iterator[View | None]:
    """Each decision of a game among `sharp` bots, or None for one that cannot serve."""
    seats = len(_NAMES) if remembers else chance.randint(3, 6)
    game, bot = Game(_NAMES[:seats], seed=chance.getrandbits(64)), make_bot("sharp", 0)
    while (view := game.view(game.turn)).round <= (_LAST_ROUND if remembers else 1):
        has_come_round = view.round * seats > 52
        yield view if has_come_round == remembers and len(view.order) > 2 else None
        game.play(bot.decide(view))
        if game.over:
            return


def _puzzle(view: View, remembers: bool) -> Puzzle | None:
    advice = advise(view, remembers)
    if not remembers:
        return Puzzle(advice, _better(advice.odds), None)
    if _gap(advice.odds) < _MEMORY_GAPS[-1]:
        return None
    plain = advise(view, False).odds
    misleads = _better(plain) is not _better(advice.odds)
    return Puzzle(advice, _better(advice.odds), plain) if misleads else None


def _better(odds: Odds) -> Move:
    return Move.CHANGE if odds.change < odds.stand else Move.STAND


def _gap(odds: Odds) -> float:
    return round(abs(odds.stand - odds.change), 4)
