"""The coach and the review, worked out without holding up any game.

All of it shares one thread, a decision at a time, so each asker gets a turn, and one who stops
waiting leaves nothing behind. What it needs is slow to import, and is imported on that thread.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from math import inf
from time import thread_time
from typing import TYPE_CHECKING, TypeVar

from sys_tui.engine.view import View
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.idle_queue import wait_until_idle

if TYPE_CHECKING:
    from sys_tui.ai.coach import Advice
    from sys_tui.ai.review import Review

T = TypeVar("T")

_thread = ThreadPoolExecutor(1, "analysis")
_SLICE_SECONDS = 0.005


async def ask_coach(view: View, remembers: bool) -> Advice:
    def advise() -> Advice:
        from sys_tui.ai.coach import advise

        return advise(view, remembers)

    return await _on_thread(advise)


async def review_seat(saved: SavedGame, seat: int) -> Review:
    def work_a_little() -> Review | None:
        began = thread_time()
        for result in steps:
            if result or thread_time() - began > _SLICE_SECONDS:
                return result
        return None

    steps = _review_in_steps(saved, seat)
    while (review := await _on_thread(work_a_little)) is None:
        await wait_until_idle()  # this thread and the event loop share the interpreter's lock
    return review


async def accuracies(saved: SavedGame) -> dict[int, float]:
    """By seat, for each person who made a decision."""
    return _accuracies({seat: await review_seat(saved, seat) for seat in _people(saved)})


def accuracies_now(saved: SavedGame) -> dict[int, float]:
    reviews = {seat: filter(None, _review_in_steps(saved, seat)) for seat in _people(saved)}
    return _accuracies({seat: next(finished) for seat, finished in reviews.items()})


def _on_thread(job: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_thread, job)


def _people(saved: SavedGame) -> list[int]:
    graded = () if saved.open_cards else saved.players
    return [seat for seat, player in enumerate(graded) if not player.bot]


def _accuracies(reviews: dict[int, Review]) -> dict[int, float]:
    return {seat: each.accuracy for seat, each in reviews.items() if each.accuracy is not None}


def _review_in_steps(saved: SavedGame, seat: int) -> Iterator[Review | None]:
    """None after each decision, and at last the review."""
    from sys_tui.ai.review import graded_decisions, review_of

    timed_out = {note.after for note in saved.notes if note.stand_in}
    handed_over = (note for note in saved.notes if note.resigned == seat or note.marks == "ended")
    resigned = min((note.after for note in handed_over), default=inf)
    view, decisions = saved.played_out().view(seat), []
    for decision in graded_decisions(view, lambda told: told in timed_out or told >= resigned):
        decisions.append(decision)
        yield None
    yield review_of(view, decisions)
