"""A finished game in a sentence or two. All of it is read from one view, and none is a guess."""

from collections.abc import Iterator, Sequence

from sys_tui.engine import events
from sys_tui.engine.card_names import a_rank, rank_name
from sys_tui.engine.cards import Card
from sys_tui.engine.rules import ranks_of
from sys_tui.engine.view import View
from sys_tui.words.narration import Narrator, count, listing


def story(view: View) -> list[str]:
    """How this seat went out or won; for anyone else, how the game was decided.

    The first sentence stands alone, where there is no room for a second.
    """
    seat = view.seat
    exits = (
        view.until(told)
        for told, event in enumerate(view.events, 1)
        if isinstance(event, events.Settled) and seat in event.out
    )
    if seat is not None and (then := next(exits, None)):
        return [_going_out(then, seat)]
    return [_last_round(view), *_turning_point(view)]


def _going_out(view: View, seat: int) -> str:
    assert view.result
    tied = [other for other in view.result.lowest if other != seat]
    if seat in view.caught:
        end = "were caught, which put you out"
    elif tied:
        end = f"went out in a tie with {_few(view, tied)}"
    elif (above := _next_above(view, seat)) is not None:
        card = _whose(view, above)
        end = f"lost to {card}" if len(view.order) == 2 else f"went out, with {card} next lowest"
    else:
        end = "went out"
    return f"In round {view.round} {_then(_deeds(view, seat), end)}."


def _deeds(view: View, seat: int) -> list[str]:
    """How the view's own seat came by its last card, each as it follows the word "you"."""
    deeds: list[str] = []
    for event in view.this_round:
        match event:
            case events.Swapped(_, other, Card() as gave, Card() as got) if other == seat:
                deeds = [f"had to swap {a_rank(got)} for {a_rank(gave)}"]
            case events.Swapped(mover, _, Card() as gave, Card() as got) if mover == seat:
                deeds = [f"gave up {a_rank(gave)}", f"got {a_rank(got)}"]
            case events.Drew(mover, Card() as gave, Card() as got) if mover == seat:
                deeds = [f"gave up {a_rank(gave)}", f"drew {a_rank(got)}"]
            case events.Met(mover, holder, card, "block") if mover == seat:
                blocker = f"{view.names[holder]}'s {rank_name(card)}"
                deeds = [f"were stuck with {a_rank(_card(view, seat))} behind {blocker}"]
            case events.Stood(mover) if mover == seat and not deeds:
                deeds = [f"stood on {a_rank(_card(view, seat))}"]
    return deeds or [f"held {a_rank(_card(view, seat))}"]


def _then(deeds: Sequence[str], end: str) -> str:
    return f"you {listing([*deeds, end])}"


def _last_round(view: View) -> str:
    assert view.result
    narrator, out, winner = Narrator(view), view.result.out, view.winners[0]
    winner = view.seat if view.seat is not None and view.seat in view.winners else winner
    if winner in out:
        return f"In round {view.round} the last {len(out)} went out together."
    loser = out[0]
    if winner in view.result.paid or loser in view.caught or not _beats(view, winner, loser):
        how = f" with {a_rank(_card(view, loser))}" * (len(out) == 1)
        return f"In round {view.round} {_few(view, out)} went out{how}, which ended the game."
    if winner == view.seat:
        end = f"beat {_whose(view, loser)}"
        return f"In round {view.round} {_then(_deeds(view, winner), end)}."
    cards = f"{_whose(view, winner)} beat {_whose(view, loser)}"
    return f"In round {view.round} {cards}, and {narrator.whom(loser)} was out."


def _turning_point(view: View) -> Iterator[str]:
    if len(view.winners) > 1 or len(view.results) < 2:
        return
    (winner,) = view.winners
    who, before = Narrator(view).who(winner), view.results[:-1]
    if not any(winner in result.paid for result in view.results):
        yield f"{who} never paid a counter."
        return
    behind = [max(result.counters) - result.counters[winner] for result in before]
    on_last = [result for result in before if result.counters[winner] <= 1]
    if max(behind) > 1:
        gap = count(max(behind), "counter")
        yield f"{who} came from {gap} behind, after round {behind.index(max(behind)) + 1}."
    elif len(on_last) > 1 and view.rules.counters > 1:
        yield f"{who} lasted {len(on_last)} rounds on the brink."
    elif left := view.counters[winner]:
        yield f"{who} had {count(left, 'counter')} left."


def _next_above(view: View, seat: int) -> int | None:
    """Whose card came nearest to saving this seat, where plain rank decided the round."""
    others = [other for other in view.order if other != seat and other not in view.caught]
    lowest = min(others, key=lambda other: _strength(view, other), default=None)
    return lowest if lowest is not None and _beats(view, lowest, seat) else None


def _beats(view: View, seat: int, other: int) -> bool:
    return _strength(view, seat) > _strength(view, other)


def _strength(view: View, seat: int) -> int:
    return ranks_of(view.rules).of[_card(view, seat).rank].strength


def _card(view: View, seat: int) -> Card:
    card = view.hands[seat]
    assert card, "every card is turned up at the showdown"
    return card


def _whose(view: View, seat: int) -> str:
    return f"{view.names[seat]}'s {rank_name(_card(view, seat))}"


def _few(view: View, seats: Sequence[int]) -> str:
    return listing(view.names[seat] for seat in seats) if len(seats) < 3 else f"{len(seats)} others"
