"""The daily deal in words: what a puzzle shows, why its answer is right, and the day's score."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import TYPE_CHECKING

from sys_tui.engine.card_names import card_words, rank_sign
from sys_tui.engine.events import Dealt, Drew, Move, Showdown
from sys_tui.engine.rules import ranks_of
from sys_tui.engine.view import View
from sys_tui.words.coaching import advice_in_words, percent
from sys_tui.words.narration import Line, Narrator, count, listing, narrate
from sys_tui.words.rulebook import GAME_TITLE

if TYPE_CHECKING:
    from sys_tui.ai.puzzles import Puzzle
    from sys_tui.store.db.daily import Day


def position(view: View) -> Iterator[Line]:
    if view.round > 1:
        yield Line("The showdowns so far", "heading")
        yield from map(Line, _showdowns(view))
        yield Line(_where_cards_came_from(view), "own")
    dealt = len(view.events) - len(view.this_round)
    yield from (line for line in narrate(view, dealt, (), card_words) if line.tone != "rule")
    later = view.order[view.order.index(view.turn or 0) + 1 :]
    yield Line(f"{len(view.order)} are in, and {len(later) or 'none'} after you.", "rule")


def explanation(puzzle: Puzzle, move: Move) -> Iterator[Line]:
    better = "standing" if puzzle.answer is Move.STAND else "changing"
    is_right = move is puzzle.answer
    yield Line(
        f"{'Right' if is_right else 'Not this time'}: {better} is better.",
        "good" if is_right else "bad",
    )
    yield from map(Line, list(advice_in_words(puzzle.advice))[:3])
    if plain := puzzle.without_memory:
        risks = f"{percent(plain.stand)} against {percent(plain.change)}"
        yield Line(f"With no memory, it would look like {risks}.", "rule")


def line_to_share(day: date, marks: str) -> str:
    """It says which puzzles were solved, but not how."""
    dots = marks.replace("1", "●").replace("0", "○")
    return f"{GAME_TITLE} daily {day.isoformat()}: {marks.count('1')}/{len(marks)} {dots}"


def summing_up(day: date, result: Day, practice: str, in_room: bool) -> Iterator[Line]:
    if practice:
        yield Line(f"You got {practice.count('1')} right in practice. Only the first try counts:")
    yield Line(line_to_share(day, result.marks), "good")
    yield Line(f"Your streak is {count(result.streak, 'day')}.")
    if in_room:
        yield Line("The room's table for the day", "heading")
        for name, score in result.best:
            place = 1 + sum(other > score for _, other in result.best)
            yield Line(f"{place}. {name}: {score} right")
        yield from [Line("No member has finished it yet.", "rule")] * (not result.best)


def _showdowns(view: View) -> Iterator[str]:
    number, discard = 0, ""
    for event in view.events:
        if isinstance(event, Dealt):
            number, discard = event.round, ""
        elif isinstance(event, Drew) and event.gave:
            discard = f", and you put {rank_sign(event.gave)} under"
        elif isinstance(event, Showdown):
            cards = sorted(filter(None, event.cards), key=view.rules.strength)
            yield f"{number}: {' '.join(map(rank_sign, cards))}{discard}"


def _where_cards_came_from(view: View) -> str:
    """Following the deck is mere counting, so it is done for the player."""
    deck, hands, number = ["the unseen cards"] * len(ranks_of(view.rules).pack), [], 0
    for event in view.events:
        if isinstance(event, Dealt):
            number, hands, deck = event.round, deck[: len(event.order)], deck[len(event.order) :]
        elif isinstance(event, Drew):
            deck = [*deck[1:], f"round {number}'s {'unseen ' * (not event.gave)}discard"]
        elif isinstance(event, Showdown):
            deck += [f"round {number}"] * len(hands)
    groups = groupby(zip(hands, view.order, strict=True), lambda each: each[0])
    dealt = (
        f"{listing(Narrator(view).whom(s) for _, s in seats)} from {source}"
        for source, seats in groups
    )
    return f"The deck has come round. Dealt: {'; '.join(dealt)}. Its top card is from {deck[0]}."
