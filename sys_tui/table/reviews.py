"""Grading the decisions of a finished game. It takes a moment, so do it off the event loop."""

from sys_tui.ai.review import Review, review
from sys_tui.store.saved_game import SavedGame


def review_seat(saved: SavedGame, seat: int) -> Review:
    return review(saved.played_out().view(seat), _stand_ins(saved))


def accuracies(saved: SavedGame) -> dict[int, float]:
    """By seat, for each person who made a decision."""
    people = (seat for seat, player in enumerate(saved.players) if not player.bot)
    game, stand_ins = saved.played_out(), _stand_ins(saved)
    found = {seat: review(game.view(seat), stand_ins).accuracy for seat in people}
    return {seat: accuracy for seat, accuracy in found.items() if accuracy is not None}


def _stand_ins(saved: SavedGame) -> set[int]:
    return {note.after for note in saved.notes if note.stand_in}
