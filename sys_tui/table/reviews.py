"""Grading the decisions of a finished game. It takes a moment, so do it off the event loop."""

from collections.abc import Callable
from math import inf

from sys_tui.ai.review import Review, review
from sys_tui.store.saved_game import SavedGame


def review_seat(saved: SavedGame, seat: int) -> Review:
    return review(saved.played_out().view(seat), _moved_by_bots(saved, seat))


def accuracies(saved: SavedGame) -> dict[int, float]:
    """By seat, for each person who made a decision."""
    people = (seat for seat, player in enumerate(saved.players) if not player.bot)
    game = saved.played_out()
    found = {seat: review(game.view(seat), _moved_by_bots(saved, seat)).accuracy for seat in people}
    return {seat: accuracy for seat, accuracy in found.items() if accuracy is not None}


def _moved_by_bots(saved: SavedGame, seat: int) -> Callable[[int], bool]:
    timed_out = {note.after for note in saved.notes if note.stand_in}
    resigned = min((note.after for note in saved.notes if note.resigned == seat), default=inf)
    return lambda decision: decision in timed_out or decision >= resigned
