"""How long the table dwells on each step, so that the eye can follow.

No length may depend on a card that is face down, or the pace would give it away.
"""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from sys_tui.engine import events
from sys_tui.engine.cards import Card
from sys_tui.engine.players import Player
from sys_tui.engine.view import View
from sys_tui.table.machine.options import SPEEDS
from sys_tui.table.stakes import stakes_have_risen, stakes_of, turning_order

_SECONDS: dict[type[events.Event], float] = {
    events.Dealt: 0.6,
    events.Shown: 0.8,
    events.Asked: 0.45,  # in a replay; a live table goes straight on to the answer
    events.Stuck: 0.8,
    events.Stood: 0.4,
    events.Met: 1.0,
    events.Caught: 1.3,
    events.Swapped: 0.65,
    events.Drew: 0.7,
    events.Refused: 1.3,
    events.Showdown: 0.3,
    events.Settled: 1.9,
    events.GameOver: 2.2,
}
_EACH_CARD, _ALL_CARDS = 0.34, 2.4
"""At a large table the cards turn faster, so that all of them take no longer than this."""
_SUSPENSE, _DECIDING_SUSPENSE, _GOING_OUT, _NEW_STAKES, _NEW_CARD = 1.2, 2.2, 0.8, 1.4, 0.5


class Beat(NamedTuple):
    """One step of the show: an event, or a part of what leads up to the next one."""

    seconds: float = 0.0
    turned: tuple[tuple[int, Card], ...] = ()
    """The seats whose cards have turned so far, in a showdown that is not yet told."""
    turning: int | None = None
    """The seat whose card turns as this beat ends."""
    announces_stakes: bool = False


def dwell(event: events.Event, speed: str, people: Container[int] = ()) -> float:
    """One of the `people` who has asked for a new card gets a moment to take it in."""
    goes_out = isinstance(event, events.Settled) and bool(event.out)
    is_news = isinstance(event, events.Swapped | events.Drew | events.Met) and event.seat in people
    return (_SECONDS[type(event)] + _GOING_OUT * goes_out + _NEW_CARD * is_news) * SPEEDS[speed]


def lead_up(
    view: View, event: events.Event, speed: str, players: Sequence[Player] = ()
) -> Iterator[Beat]:
    """The beats between the view's last event and this one, which no view holds until they end."""
    if isinstance(event, events.Dealt) and view.events and stakes_have_risen(view):
        yield Beat(_NEW_STAKES * SPEEDS[speed], announces_stakes=True)
    elif isinstance(event, events.Showdown):
        turned: tuple[tuple[int, Card], ...] = ()
        seats = turning_order(view, players)
        for seat, seconds in zip(seats, _waits(view, len(seats)), strict=True):
            yield Beat(seconds * SPEEDS[speed], turned, seat)
            card = event.cards[seat]
            assert card
            turned += ((seat, card),)


def _waits(view: View, cards: int) -> list[float]:
    """Before each card. Most of the suspense goes before the last."""
    stakes = stakes_of(view)
    suspense = _DECIDING_SUSPENSE if stakes.is_deciding else _SUSPENSE * stakes.are_high
    shares = [2 * cards if place == cards - 1 else 1 for place in range(cards)]
    return [min(_EACH_CARD, _ALL_CARDS / cards) + suspense * s / sum(shares) for s in shares]
