"""What rides on a round. It follows from the counters alone, so everyone knows it."""

from collections.abc import Sequence
from typing import NamedTuple

from sys_tui.engine.players import Player
from sys_tui.engine.view import View


class Stakes(NamedTuple):
    on_the_brink: tuple[int, ...]
    """Those who are out if they pay."""
    final_two: tuple[int, ...]
    """Empty while more are in."""
    is_deciding: bool
    """One payment can end the game."""

    @property
    def are_high(self) -> bool:
        return bool(self.on_the_brink or self.final_two)


def stakes_of(view: View) -> Stakes:
    """Of the round that is being played; once it is settled, of the next."""
    seats, counters = view.seats_in, view.counters
    brink = () if view.grace_left else tuple(seat for seat in seats if counters[seat] <= 1)
    final_two = seats if len(seats) == 2 < len(view.names) else ()
    ends_at_next_out = len(seats) == 2 or view.rules.ending == "first-out"
    return Stakes(brink, final_two, bool(brink) and ends_at_next_out)


def stakes_have_risen(view: View) -> bool:
    """With the result that ends this view."""
    if not view.result or view.winners:
        return False
    now, before = stakes_of(view), stakes_of(view.until(len(view.events) - 1))
    return now.final_two != before.final_two or not {*now.on_the_brink} <= {*before.on_the_brink}


def turning_order(view: View, players: Sequence[Player] = ()) -> list[int]:
    """The cards that are face down turn in the order of play, but those on the brink turn last.

    A lone person's turns first, since it would hold no suspense for them.
    """
    brink, face_up = stakes_of(view).on_the_brink, view.face_up
    people = [seat for seat in view.order if players and not players[seat].bot]
    hidden = (seat for seat in view.order if seat not in face_up)
    return sorted(hidden, key=lambda seat: ([seat] != people, seat in brink))
