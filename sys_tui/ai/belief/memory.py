"""A perfect memory: it follows every card through a view's events."""

from collections.abc import Iterable
from functools import reduce
from operator import mul

import numpy as np

from sys_tui.ai.belief.arrays import ALL_RANKS, Floats
from sys_tui.ai.belief.deck import Slot, shuffled
from sys_tui.ai.belief.opponents import Choice, Opponents
from sys_tui.ai.belief.styles import CALM, RELIEVED
from sys_tui.engine import events
from sys_tui.engine.cards import FULL_DECK, KING
from sys_tui.engine.rules import Rules

_NO_KING = np.less(ALL_RANKS, KING).astype(float)


class Memory:
    def __init__(self, rules: Rules, opponents: Opponents) -> None:
        self.rules = rules
        self.opponents = opponents
        self.deck = shuffled(FULL_DECK)
        """Top first."""
        self.order: tuple[int, ...] = ()
        self.dealt: list[Slot] = []
        """By place, as are `hands`."""
        self.hands: list[Slot] = []
        self.choices: list[Choice] = []
        """This round's."""
        self.mood = CALM
        self._deciding: int | None = None

    def read(self, seen: Iterable[events.Event]) -> None:
        for event in seen:
            match event:
                case events.Asked(seat):
                    self._deciding = self.order.index(seat)
                case events.Stood():
                    self._note_choice(changed=False)
                case events.Swapped():
                    self._swap(event)
                case events.Dealt():
                    self._deal(event)
                case events.Showdown(cards):
                    self._showdown(cards)
                case events.Drew() | events.KingRefused():
                    self._draw(event)
                case events.MetKing(_, holder, king):
                    self._note_choice(changed=True)
                    self._hand(holder).reveal(king)
                    self.mood = RELIEVED if self.rules.king == "block" else self.mood
                case events.KingShown(seat, king):
                    self._hand(seat).reveal(king)

    def _hand(self, seat: int) -> Slot:
        return self.hands[self.order.index(seat)]

    def _deal(self, deal: events.Dealt) -> None:
        self.order, seats = deal.order, len(deal.order)
        self.dealt, self.deck = self.deck[:seats], self.deck[seats:]
        self.hands, self.choices, self.mood = self.dealt.copy(), [], CALM
        kings_shown = self.rules.show_kings == "at-deal" and self.rules.king != "plain"
        for seat, slot in zip(self.order, self.hands, strict=True):
            slot.reveal(deal.cards[seat])
            if kings_shown:  # a clue is dropped when the card is shown
                slot.add_clue(_NO_KING)

    def _note_choice(self, changed: bool) -> None:
        """One change can meet several kings, and is still one choice."""
        place, self._deciding = self._deciding, None
        if place is not None:
            held, dealt = self.hands[place], self.dealt[place]
            gave = None if held is dealt else dealt
            self.choices.append(Choice(place, held, gave, self.mood, changed))
            if gave and not changed:
                self.mood = RELIEVED

    def _swap(self, swap: events.Swapped) -> None:
        self._note_choice(changed=True)
        hands, own, other = self.hands, self.order.index(swap.seat), self.order.index(swap.other)
        hands[own].reveal(swap.gave)
        hands[other].reveal(swap.got)
        if self.rules.king != "plain":
            hands[other].add_clue(_NO_KING)
        hands[own], hands[other] = hands[other], hands[own]

    def _draw(self, draw: events.Drew | events.KingRefused) -> None:
        self._note_choice(changed=True)
        place, top = self.order.index(draw.seat), self.deck.pop(0)
        if isinstance(draw, events.KingRefused):
            top.reveal(draw.card)
            self.deck.append(top)
        else:
            top.reveal(draw.got)
            self.deck.append(self.hands[place])
            self.hands[place] = top

    def _showdown(self, cards: events.Hands) -> None:
        for seat, slot in zip(self.order, self.hands, strict=True):
            slot.reveal(cards[seat])
        self.opponents.learn(self.order, self.choices, self._weigh_discard())
        if self.rules.deck == "shuffle":
            self.deck = shuffled(FULL_DECK)
        else:
            self.deck += shuffled(filter(None, cards))

    def _weigh_discard(self) -> Floats:
        """Only a card that went under the deck is still hidden: each who held it let it go."""
        passers = [choice for choice in self.choices if not choice.held.rank]
        if not passers:
            return _NO_KING
        styles, discard = self.opponents.styles(self.order), passers[0].held
        fits = (choice.fit(styles[choice.place, choice.situation]) for choice in passers)
        discard.add_clue(reduce(mul, fits))
        assert discard.clue is not None
        chances: Floats = discard.clue * np.array(discard.pool.counts, float)
        return chances / float(chances.sum())
