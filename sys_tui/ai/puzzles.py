"""The daily deal: ten positions that follow from a date alone."""

import random
from collections.abc import Container, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from sys_tui.ai.belief.memory import Memory
from sys_tui.ai.belief.opponents import Opponents
from sys_tui.ai.bots import make_bot
from sys_tui.ai.coach import Advice, advise, odds_from
from sys_tui.ai.risks import Odds
from sys_tui.engine.events import Move
from sys_tui.engine.game import Game
from sys_tui.engine.view import View

_NAMES = ("Ash", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal")
_GAPS = (1.0, 0.45, 0.32, 0.24, 0.18, 0.14, 0.11, 0.08)
"""The better move wins by between one of these and the next, so each puzzle is a closer call."""
_NEED_MEMORY, _MEMORY_GAP = 3, 0.12
_ROUNDS_WITH_MEMORY = range(7, 10)
"""With eight seats, the deck comes round in the seventh."""
_DOUBTFUL_RANKS = range(3, 10)
_GLANCE = 96


class Puzzle(NamedTuple):
    advice: Advice
    answer: Move
    without_memory: Odds | None
    """Only for a puzzle that needs memory, without which the other move looks better."""


def puzzles_in_steps(day: date) -> Iterator[tuple[Puzzle, ...] | None]:
    """None after each small piece of work, and at last the puzzles."""
    chance = random.Random(f"daily deal {day.isoformat()}")
    answers = chance.sample([Move.STAND, Move.CHANGE] * 7, len(_GAPS) - 1 + _NEED_MEMORY)
    first: dict[int, Puzzle] = {}
    while len(first) < len(_GAPS) - 1:
        for view, move in _decisions(chance, chance.randint(3, 6), range(1, 2)):
            yield None
            if 0 in first and _is_obvious(view):
                continue
            odds = _glance(view)
            if _number(view, odds, answers, first) is None or _better(odds) is not move:
                continue
            advice = advise(view, remembers=False)
            if (number := _number(view, advice.odds, answers, first)) is not None:
                first[number] = Puzzle(advice, answers[number], None)
                break  # two from one game would give each other away

    last: list[Puzzle] = []
    wanted = answers[-_NEED_MEMORY:]
    while wanted:
        for view, move in _decisions(chance, len(_NAMES), _ROUNDS_WITH_MEMORY):
            yield None
            if any(answer is not move for answer in wanted) and (puzzle := _surprise(view, move)):
                wanted.remove(puzzle.answer)
                last.append(puzzle)
                break
    last.sort(key=lambda puzzle: -_gap(puzzle.advice.odds))
    yield (*(first[number] for number in sorted(first)), *last)


def _decisions(chance: random.Random, seats: int, rounds: range) -> Iterator[tuple[View, Move]]:
    """Those in these rounds of a game among `sharp` bots, each with the move that was made."""
    game, bot = Game(_NAMES[:seats], seed=chance.getrandbits(64)), make_bot("sharp", 0)
    while not game.over and (view := game.view(game.turn)).round < rounds.stop:
        game.play(move := bot.decide(view))
        if view.round in rounds and len(view.order) > 2:
            yield view, move


def _glance(view: View) -> Odds:
    """Rough odds with memory, which rule out most positions at little cost."""
    (memory := Memory(view.rules, Opponents(view.rules))).read(view.events)
    return odds_from(memory, view, _GLANCE)


def _is_obvious(view: View) -> bool:
    """Whatever the odds, nobody hesitates over a very high or a very low card."""
    assert view.card
    return view.card.rank not in _DOUBTFUL_RANKS


def _number(view: View, odds: Odds, answers: Sequence[Move], found: Container[int]) -> int | None:
    """Which of the first puzzles, if any that is still wanted, these odds would make."""
    number = sum(gap > _gap(odds) for gap in _GAPS[1:])
    fits = number < len(_GAPS) - 1 and answers[number] is _better(odds)
    return number if fits and number not in found and not (number and _is_obvious(view)) else None


def _surprise(view: View, usual: Move) -> Puzzle | None:
    """A position in which memory clearly overturns the usual move."""

    def overturns(odds: Odds) -> bool:
        return _better(odds) is not usual and _gap(odds) >= _MEMORY_GAP

    if overturns(_glance(view)) and overturns((advice := advise(view, remembers=True)).odds):
        plain = advise(view, remembers=False).odds
        return Puzzle(advice, _better(advice.odds), plain) if _better(plain) is usual else None
    return None


def _better(odds: Odds) -> Move:
    return Move.CHANGE if odds.change < odds.stand else Move.STAND


def _gap(odds: Odds) -> float:
    return round(abs(odds.stand - odds.change), 4)
