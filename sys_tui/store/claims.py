"""Whose a result is: yours, if you made most of your seat's decisions."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from sys_tui.engine.events import Asked
from sys_tui.engine.players import is_bot_file
from sys_tui.engine.view import View
from sys_tui.store.saved_game import Claim, SavedGame

Maker = Literal["self", "coached", "bot", "excused"]
"""Who made a decision. A bot's is excused if the player is not to blame for their absence."""

_BY_NOTE: dict[str, Maker] = {
    "coached": "coached",
    "timed_out": "bot",
    "bot_failed": "bot",
    "cut_off": "excused",
}


def ender_of(saved: SavedGame) -> int | None:
    return next((note.seat for note in saved.notes if note.code == "ended"), None)


def makers(saved: SavedGame, view: View, seat: int) -> dict[int, Maker]:
    """Of each of the seat's decisions, by the number of events up to its question."""
    asked = [told for told, event in enumerate(view.events, 1) if event == Asked(seat)]
    found: dict[int, Maker] = dict.fromkeys(asked, "self")
    for note in saved.notes:
        if note.code in _BY_NOTE and found.get(note.after) in ("self", "coached"):
            found[note.after] = _BY_NOTE[note.code]
        elif note.code == "ended" or (note.code == "resigned" and note.seat == seat):
            later = (told for told in asked if told >= note.after and found[told] != "bot")
            found |= dict.fromkeys(list(later), "bot" if note.seat == seat else "excused")
    return found


def claims_in(saved: SavedGame, view: View) -> list[Claim]:
    """By seat. A game that everyone deserts counts for nobody."""
    claims = [_claim(saved, view, seat) for seat in range(len(saved.players))]
    # Someone who was out already has deserted nothing.
    gave_up = {
        note.seat
        for note in saved.notes
        if note.code == "resigned" and note.seat in view.until(note.after).seats_in
    }
    if sum(not saved.players[seat].is_guest for seat in saved.people) < 2:  # it is practice
        claims = ["void" if seat in gave_up else claim for seat, claim in enumerate(claims)]
    stayed = [seat for seat in saved.people if claims[seat] == "own" and seat not in gave_up]
    if saved.people and not stayed and not (saved.rated and ender_of(saved) is not None):
        return ["void"] * len(claims)
    return claims


def counted_places(places: Sequence[int], claims: Sequence[Claim]) -> list[int]:
    """Those who forfeit come last, and the others move up."""
    kept = [place for place, claim in zip(places, claims, strict=True) if claim != "forfeit"]
    return [
        len(places) if claim == "forfeit" else 1 + sum(other < place for other in kept)
        for place, claim in zip(places, claims, strict=True)
    ]


def _claim(saved: SavedGame, view: View, seat: int) -> Claim:
    if (bot := saved.players[seat].bot) and not is_bot_file(bot):
        return "own"
    made = Counter(makers(saved, view, seat).values())
    own = made["self"] + made["coached"]
    if not made:  # a king never has a choice, so only walking out can be held against it
        walks = (note for note in saved.notes if note.code in ("ended", "resigned"))
        made["bot"] = sum(n.seat == seat and seat in view.until(n.after).seats_in for n in walks)
    if own > made["bot"] + made["excused"] or not made.total():
        return "own"
    to_blame = made["bot"] and made["bot"] >= own
    return "forfeit" if saved.rated and to_blame else "void"
