"""Cards and their two-letter codes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

RANK_CODES = "A23456789TJQK"
SUITS = "SHDC"
KING = 13


@dataclass(frozen=True, slots=True)
class Card:
    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_CODES[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


FULL_DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, KING + 1))
_CODES = {suit: ("", *(rank + suit for rank in RANK_CODES)) for suit in SUITS}
_BY_CODE = {str(card): card for card in FULL_DECK}


def parse_card(code: object) -> Card:
    card = _BY_CODE.get(str(code).strip().upper().replace("10", "T"))
    if card is None:
        raise ValueError(f"{str(code)[:20]!r} is not a card; codes look like AS, 7H, TD or KC")
    return card


def parse_deck(codes: str | Iterable[str | Card]) -> tuple[Card, ...]:
    """All 52 cards, top first, from codes in a sequence or separated by spaces."""
    if not isinstance(codes, Iterable):
        raise ValueError(f"a deck is a list of 52 card codes, not {codes!r:.40}")
    deck = tuple(map(parse_card, codes.split() if isinstance(codes, str) else codes))
    if len(deck) != len(FULL_DECK):
        raise ValueError(f"a deck has 52 cards, not {len(deck)}")
    card, copies = Counter(deck).most_common(1)[0]
    if copies > 1:
        raise ValueError(f"the deck holds {card} more than once")
    return deck


def format_deck(deck: Iterable[Card]) -> str:
    return " ".join([_CODES[card.suit][card.rank] for card in deck])


def stacked_deck(top: str) -> tuple[Card, ...]:
    """A whole deck that starts with the given codes."""
    cards = [parse_card(code) for code in top.split()]
    return parse_deck(cards + [card for card in FULL_DECK if card not in cards])
