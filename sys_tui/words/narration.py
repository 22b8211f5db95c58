"""The one place where events become sentences: for the log, plain mode and replays alike."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from sys_tui.engine import events
from sys_tui.engine.cards import Card
from sys_tui.engine.view import View
from sys_tui.store.saved_game import Note

Tone = Literal["heading", "plain", "own", "rule", "good", "bad"]

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_RANK_SIGNS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"


def rank_sign(rank: int) -> str:
    return _RANK_SIGNS.get(rank, str(rank))


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def card_sign(card: Card) -> str:
    return rank_sign(card.rank) + SUIT_SIGNS[card.suit]


def card_words(card: Card) -> str:
    return f"{rank_name(card.rank)} of {_SUIT_NAMES[card.suit]}"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def sentence(reason: str) -> str:
    """An error's message, as it is shown on a screen."""
    return reason[:1].upper() + reason[1:] + "." * (not reason.endswith((".", "?")))


def listing(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def narrate(
    view: View,
    start: int = 0,
    notes: Iterable[Note] = (),
    card_name: Callable[[Card], str] = card_sign,
) -> Iterator[Line]:
    """The lines for the view's events, from the one numbered `start` on."""
    for told in range(start + 1, len(view.events) + 1):
        yield from Narrator(view.until(told), card_name).latest()
        yield from (Line(note.text, "own") for note in notes if note.after == told)


class Narrator:
    """Speaks to the view's own seat, about the view's last event."""

    def __init__(self, view: View, card_name: Callable[[Card], str] = card_sign) -> None:
        self._view = view
        self._card_name = card_name

    def latest(self) -> Iterator[Line]:
        rules = self._view.rules
        match event := self._view.events[-1]:
            case events.Dealt():
                yield from self._deal(event)
            case events.KingShown(seat):
                yield self._line(f"{self.does([seat], 'show')} a king.", seat)
                yield Line("A dealt king lies face up, and takes no turn.", "rule")
            case events.Stuck(seat, holder):
                yield self._line(f"{self.does([seat], 'have', 'has')} no choice.", seat)
                yield Line(f"{self.does([holder], 'show')} a king, which blocks a change.", "rule")
            case events.Stood(seat):
                yield self._line(f"{self.does([seat], 'stand')}.", seat)
            case events.MetKing(seat, holder):
                asks = f"{self.does([seat], 'ask')} {self.whom(holder)} to change."
                yield self._line(f"{asks} {self.does([holder], 'show')} a king.", seat, holder)
                if rules.king == "block":
                    yield Line("A king blocks the change: both keep their cards.", "rule")
                else:
                    yield Line("A king is immune: the change moves on left.", "rule")
            case events.Swapped():
                yield from self._swap(event)
            case events.Drew():
                yield from self._draw(event)
            case events.KingRefused(seat):
                yield self._line(f"{self.does([seat], 'draw')} a king from the deck.", seat)
                yield Line("A drawn king goes under the deck: the old card stays.", "rule")
            case events.Showdown(cards):
                hands = (f"{self.who(seat)} {self._card(cards[seat])}" for seat in self._view.order)
                yield Line(f"Showdown: {', '.join(hands)}.")
            case events.Settled():
                yield from self._result(event)
            case events.GameOver(winners):
                verb = "win" if len(winners) == 1 else "share"
                yield Line(f"Game over. {self.does(winners, verb)} the pot.", "good")
                if len(winners) > 1:
                    yield Line("The last players went out together.", "rule")

    def question(self) -> str:
        return f"Your turn. {self.choice()}"

    def outcome(self) -> str:
        """Of the round that has just ended, in a few words."""
        result = self._view.result
        assert result
        if not result.paid:
            return "nobody paid"
        low = self._view.hands[result.paid[0]]
        assert low
        return f"{self.does(result.paid, 'paid', 'paid')} with {a_rank(low.rank)}"

    def choice(self) -> str:
        """What lies before the seat to move."""
        view = self._view
        took = ""
        for event in view.this_round:
            if isinstance(event, events.Swapped) and event.other == view.seat:
                took = f"{self.who(event.seat)} took your {self._card(event.got)}. "
        change = (
            "draw from the deck" if view.target is None else f"change with {self.whom(view.target)}"
        )
        return f"{took}Keep the {self._card(view.card)}, or {change}?"

    def who(self, seat: int) -> str:
        return "You" if seat == self._view.seat else self._view.names[seat]

    def whom(self, seat: int) -> str:
        return "you" if seat == self._view.seat else self._view.names[seat]

    def does(self, seats: Iterable[int], verb: str, singular: str = "") -> str:
        """A subject and its verb: "You pay", "Bo pays", "You and Bo pay"."""
        ordered = sorted(seats, key=lambda seat: seat != self._view.seat)
        if len(ordered) == 1 and ordered[0] != self._view.seat:
            verb = singular or f"{verb}s"
        return f"{listing(map(self.who, ordered))} {verb}"

    def _card(self, card: Card | None) -> str:
        return self._card_name(card) if card else "card"

    def _line(self, text: str, *seats: int) -> Line:
        return Line(text, "own" if self._view.seat in seats else "plain")

    def _is_first(self) -> bool:
        """Everyday rules are spelled out once, so that the log teaches without nagging."""
        *earlier, last = self._view.events
        return not any(type(event) is type(last) for event in earlier)

    def _deal(self, deal: events.Dealt) -> Iterator[Line]:
        view = self._view
        yield Line(f"Round {deal.round}. {self.does([view.dealer], 'deal')}.", "heading")
        if deal.round == 1:
            yield Line(
                "Play starts at the dealer's left. The lowest card pays; aces are low.", "rule"
            )
        elif deal.round == 2:
            deal_rule = {"passes": "The deal passes left.", "stays": "A dealer deals until out."}
            deck_rule = {
                "under": "Played cards go under the deck, which is never shuffled.",
                "shuffle": "The deck is shuffled for every deal.",
            }
            yield Line(f"{deal_rule[view.rules.deal]} {deck_rule[view.rules.deck]}", "rule")
        if view.card:
            yield Line(f"You get the {self._card(view.card)}.", "own")

    def _swap(self, swap: events.Swapped) -> Iterator[Line]:
        text = f"{self.does([swap.seat], 'change')} with {self.whom(swap.other)}"
        forced = swap.other == self._view.seat
        if forced:
            text += f": your {self._card(swap.got)} for the {self._card(swap.gave)}"
        else:
            text += self._exchange(swap)
        yield self._line(f"{text}.", swap.seat, swap.other)
        if forced or self._is_first():
            refuser = "Nobody" if self._view.rules.king == "plain" else "Only a king"
            yield Line(f"{refuser} may refuse.", "rule")

    def _draw(self, draw: events.Drew) -> Iterator[Line]:
        text = f"{self.does([draw.seat], 'draw')} from the deck{self._exchange(draw)}."
        yield self._line(text, draw.seat)
        if draw.seat != self._view.dealer:
            yield Line("The kings ran through the dealer, so the change goes to the deck.", "rule")
        elif self._is_first():
            yield Line("The dealer goes last, and changes with the deck.", "rule")

    def _exchange(self, change: events.Swapped | events.Drew) -> str:
        if change.gave is None:
            return ""
        whose = "your" if change.seat == self._view.seat else "the"
        return f": {whose} {self._card(change.gave)} for the {self._card(change.got)}"

    def _result(self, result: events.Settled) -> Iterator[Line]:
        if result.verdict is events.Verdict.ALL_KINGS:
            yield Line("Nobody pays.")
            yield Line("Every card is a king, and kings are immune.", "rule")
            return
        if result.verdict is events.Verdict.LAST_TIE:
            yield Line(f"{self.does(result.lowest, 'tie')}, and nobody pays.")
            yield Line("Paying would put everyone out, so play goes on.", "rule")
            return

        low = self._view.hands[result.lowest[0]]
        assert low
        yield Line(f"{self.does(result.paid, 'pay')} with {a_rank(low.rank)}.", "bad")
        if len(result.paid) > 1:
            yield Line("All who tie for lowest pay.", "rule")
        elif len(result.lowest) > 1:
            yield Line("In a tie, only the nearest to the dealer's left pays.", "rule")
        elif self._is_first():
            yield Line("The lowest card pays a counter into the pot.", "rule")
        if result.graced:
            yield Line(f"{self.does(result.graced, 'stay')} in with no counters.")
            yield Line("The first to run out get grace, until they must pay again.", "rule")
        if result.out:
            yield Line(f"{self.does(result.out, 'are', 'is')} out.", "bad")
            yield Line("No counters are left to play with.", "rule")


def retell(view: View, notes: Iterable[Note]) -> Iterator[str]:
    """A whole game, with its cards in words."""
    return (line.text for line in narrate(view, 0, notes, card_words))
