"""How a game ended: who won, and each seat's figures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from sys_tui.engine.players import Player
from sys_tui.engine.view import View
from sys_tui.store.saved_game import Claim
from sys_tui.table.frame import Frame
from sys_tui.words.narration import Narrator, count, listing, ordinal

_BARS = " ▁▂▃▄▅▆▇"
_MOST_BARS = 20


class Figure(NamedTuple):
    heading: str
    of: Callable[[View, int], str]
    """For a seat."""
    told_in_log: bool = False
    """Then plain mode has said it already."""


def _counters_by_round(view: View, seat: int) -> str:
    full = view.rules.counters
    history = [full, *(result.counters[seat] for result in view.results)]
    width = _MOST_BARS // len(history) * len(history) or _MOST_BARS
    sampled = (history[(column + 1) * len(history) // (width + 1)] for column in range(width))
    return "".join(_BARS[ceil(left * (len(_BARS) - 1) / full)] for left in sampled)


def _fate(view: View, seat: int) -> str:
    if seat in view.winners:
        return "wins the pot" if len(view.winners) == 1 else "shares the pot"
    if seat in view.seats_in:
        return f"{count(view.counters[seat], 'counter')} left"
    return next(f"out, round {n}" for n, result in enumerate(view.results, 1) if seat in result.out)


FIGURES = [
    Figure("Ending", _fate, told_in_log=True),
    Figure("Counters by round", _counters_by_round, told_in_log=True),
]
"""Each is a column of the standings, and a line in plain mode."""


def ranking(view: View) -> list[tuple[int, int]]:
    """Each place and its seat, from the winner down."""
    return sorted((place, seat) for seat, place in enumerate(view.places))


def headline(view: View) -> tuple[str, str]:
    detail = f"Game over after {count(view.round, 'round')}."
    if view.seat is not None and view.seat not in view.winners:
        detail += f" You came {ordinal(view.places[view.seat])}."
    if len(view.winners) > 2:
        return f"{len(view.winners)} share the pot!", detail
    return f"{Narrator(view).does(view.winners, 'win')} the pot!", detail


def places(ranks: Iterable[int], players: Iterable[Player]) -> str:
    ordered = sorted(zip(ranks, (player.name for player in players), strict=True))
    return ", ".join(f"{ordinal(place)} {name}" for place, name in ordered)


def standings_in_words(view: View) -> list[str]:
    lines = [f"Standings: {places(view.places, map(Player, view.names))}."]
    for heading, of, told_in_log in FIGURES:
        if not told_in_log:
            each = (f"{view.names[seat]} {of(view, seat)}" for _, seat in ranking(view))
            lines.append(f"{heading}: {', '.join(each)}.")
    return lines


def claims_in_words(frame: Frame, claims: Sequence[Claim]) -> Iterator[str]:
    """Whose results did not count as they fell."""
    if set(claims) == {"void"} and sum(not player.bot for player in frame.players) > 1:
        yield "This game counts for nobody, as bots played most of it."
        return
    seats = list(zip(frame.players, claims, strict=True))
    if last := [player.name for player, claim in seats if claim == "forfeit"]:
        yield f"A bot made most moves for {listing(last)}, so that counts as last place."
    if excused := [player.name for player, claim in seats if claim == "void" and not player.bot]:
        yield f"This game does not count for {listing(excused)}, as a bot played on for them."


def rating_moved(change: tuple[float, float] | None) -> str:
    return f"{change[1]:.0f} {round(change[1]) - round(change[0]):+}" if change else ""


def seating(players: Iterable[Player]) -> str:
    return ", ".join(f"{p.name} ({p.level})" if p.level else p.name for p in players)
