"""Grading the decisions of a finished game. It takes a moment, so do it off the event loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sys_tui.ai.review import review
from sys_tui.engine.record import ScriptedGame

if TYPE_CHECKING:
    from sys_tui.ai.review import Review
    from sys_tui.store.saved_game import SavedGame


def review_seat(saved: SavedGame, seat: int) -> Review:
    game = ScriptedGame((player.name for player in saved.players), saved.rules, saved.script)
    return review(game.view(seat), {note.after for note in saved.notes if note.stand_in})


def accuracies(saved: SavedGame) -> dict[int, float]:
    """By seat, for each person who made a decision."""
    people = (seat for seat, player in enumerate(saved.players) if not player.bot)
    found = {seat: review_seat(saved, seat).accuracy for seat in people}
    return {seat: accuracy for seat, accuracy in found.items() if accuracy is not None}
