"""The words of a round's climax: its stakes, each card as it turns, and its big moments."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple

from sys_tui.engine import events
from sys_tui.engine.card_names import card_sign, card_words, rank_name
from sys_tui.engine.cards import Card
from sys_tui.engine.hindsight import cards_up, lowest_so_far
from sys_tui.engine.view import View
from sys_tui.table.frame import Frame
from sys_tui.table.stakes import stakes_of, turning_order
from sys_tui.words.narration import Narrator, listing, ordinal
from sys_tui.words.powers import POWER_WORDS

_MOST_NAMES = 3


class Moment(NamedTuple):
    kind: Literal["stakes", "power", "out", "win"]
    title: str
    detail: str

    def __str__(self) -> str:
        return f"{self.title}: {self.detail}"


def stakes_in_words(view: View, more_games: bool) -> Moment | None:
    """With `more_games` to come in a match, the round can decide only a game."""
    stakes, whom = stakes_of(view), Narrator(view).whom
    brink = sorted(stakes.on_the_brink, key=lambda seat: seat != view.seat)
    if stakes.is_deciding:
        safe = [seat for seat in view.seats_in if seat not in brink]
        detail = f"{whom(safe[0])} can win" if safe else "loser is out"
        detail = detail if len(view.seats_in) == 2 else "one out ends it"
        return Moment("stakes", "Game point" if more_games else "Match point", detail)
    if two := sorted(stakes.final_two, key=lambda seat: seat != view.seat):
        return Moment("stakes", "Final two", " against ".join(map(whom, two)))
    if len(brink) == len(view.seats_in):
        return Moment("stakes", "Last counter", "loser is out")
    return Moment("stakes", "Last counter", _few(view, brink, whom)) if brink else None


def moment_of(frame: Frame) -> Moment | None:
    """What the middle of the felt is given over to."""
    view = frame.view
    narrator = Narrator(view)
    if frame.beat.announces_stakes:
        return stakes_in_words(view, frame.more_games)
    if frame.beat.turning is not None:
        return None
    match view.events[-1]:
        case events.Met(_, holder, card, power):
            return Moment("power", POWER_WORDS[power].cry, _whose(view, holder, rank_name(card)))
        case events.Settled(out=out) if out:
            place = ordinal(view.places[out[0]])
            return Moment("out", f"Out in {place}", _few(view, list(out), narrator.who))
        case events.GameOver(winners) if view.seat in winners:
            return Moment("win", "You win!", f"a pot of {view.pot}")
        case events.GameOver(winners):
            title = "Winner" + "s" * (len(winners) > 1)
            return Moment("win", title, _few(view, list(winners), narrator.who))
    return None


def danger(view: View, turned: Mapping[int, Card], turning: int | None) -> str:
    """Who would pay, if no more cards turned."""
    cards, lowest = cards_up(view, turned), lowest_so_far(view, turned)
    if not lowest or not (turned or turning is None):
        return "Showdown!"
    low = _whose(view, lowest[0], card_sign(cards[lowest[0]]))
    said = f"{low} is" if len(lowest) == 1 else f"{Narrator(view).does(lowest, 'tie')} for"
    if turning is None:
        return f"{said} lowest."
    is_last = len(turned) == len(turning_order(view)) - 1 and stakes_of(view).are_high
    said += " lowest so far." if len(cards) > 1 else " up."
    return said + f" {_whose(view, turning, 'card')} turns last." * is_last


def card_by_card(view: View, turned: Mapping[int, Card]) -> Iterator[str]:
    """A line for each card that has turned. The view ends before the showdown."""
    so_far: dict[int, Card] = {}
    for seat, card in turned.items():
        opening = "Showdown: " * (not so_far)
        so_far[seat] = card
        lowest, mark = lowest_so_far(view, so_far), ""
        if seat in lowest:
            is_last = len(so_far) == len(turning_order(view))
            mark = f": {'tied for ' * (len(lowest) > 1)}lowest{' so far' * (not is_last)}"
        yield f"{opening}{Narrator(view).does([seat], 'turn')} the {card_words(card)}{mark}."


def _whose(view: View, seat: int, thing: str) -> str:
    return f"Your {thing}" if seat == view.seat else f"{view.names[seat]}'s {thing}"


def _few(view: View, seats: list[int], name: Callable[[int], str]) -> str:
    if len(seats) <= _MOST_NAMES:
        return listing(map(name, seats))
    return f"{name(seats[0])} and {len(seats) - 1} others"
