"""A second, plain reading of the rules, which also notes who has seen which card.

It reads the options, and not the engine's table. Cards are told apart by their place in the deck.
"""

CAMBIO_POWERS = {"HOUSE": "skip", "HORSE": "skip", "CAT": "trace", "MAN": "catch", "CUCKOO": "stop"}


class Referee:
    """Plays one round from its deck, as far as `moves` go."""

    def __init__(self, rules, order, deck, moves):
        self.rules, self.order, self.cards = rules, order, deck
        self.places = {seat: place for place, seat in enumerate(order)}
        self.pile = list(range(len(order), len(deck)))
        self.held = {seat: {card} for seat, card in self.hands.items()}
        self.face_up, self.no_turn, self.caught = set(), set(), set()
        self.turn = self.drawer = None
        self.stopped = False
        self.unused = list(moves)
        for seat in order if rules.show_kings == "at-deal" else ():
            if self.is_crown(self.hands[seat]) and rules.king != "plain":
                self.show(seat)
        for place, seat in enumerate(order):
            later = order[place + 1 :]
            blocked = later and later[0] in self.no_turn and self.power(later[0]) == "block"
            if blocked or seat in self.no_turn or self.stopped:
                continue
            if not self.unused:
                self.turn = seat
                return
            if self.unused.pop(0) == "c":
                self.change(seat, later)

    @property
    def hands(self):
        return {seat: self.cards[place] for seat, place in self.places.items()}

    @property
    def deck(self):
        return [self.cards[place] for place in self.pile]

    def is_crown(self, card):
        return bool(card.suit) and card.rank == (1 if self.rules.ace == "high" else 13)

    def power(self, seat):
        return self.power_of(self.hands[seat])

    def power_of(self, card):
        if self.is_crown(card):
            return self.rules.king
        if card.suit:
            return {12: self.rules.queen, 11: self.rules.jack}.get(card.rank, "plain")
        if str(card) == "JOKER":
            return "stop" if self.rules.jokers == "high" else "plain"
        return CAMBIO_POWERS.get(str(card), "plain")

    def show(self, seat):
        self.face_up.add(self.hands[seat])
        self.no_turn.add(seat)

    def catch(self, seat):
        self.caught.add(seat)
        self.show(seat)

    def change(self, seat, later):
        if not later:
            self.draw(seat)
        elif (power := self.power(later[0])) == "plain":
            self.swap(seat, later[0])
        else:
            self.show(later[0])
            if power == "skip":
                self.change(seat, later[1:])
            else:
                self.act(seat, power)

    def act(self, seat, power):
        right = self.order[self.order.index(seat) - 1]
        self.stopped = power == "stop"
        if power == "catch":
            self.catch(seat)
        elif power == "trace":
            self.catch(self.order[self.places[seat]])
        elif power == "back" and self.power(right) == "plain":
            self.swap(seat, right)
        elif power == "back":
            self.show(right)

    def swap(self, seat, other):
        self.places[seat], self.places[other] = self.places[other], self.places[seat]
        for each in (seat, other):
            self.held[each].add(self.hands[each])
            if str(self.hands[each]) == "FOOL":
                self.catch(each)

    def draw(self, seat):
        top = self.pile.pop(0)
        card = self.cards[top]
        if str(card) in CAMBIO_POWERS or (
            self.is_crown(card) and self.rules.drawn_king == "refuse"
        ):
            self.face_up.add(card)
            self.pile.append(top)
            if str(card) in ("HOUSE", "HORSE"):
                self.draw(seat)
            elif str(card) in ("CAT", "MAN"):
                self.act(seat, self.power_of(card))
        else:
            self.pile.append(self.places[seat])
            self.places[seat], self.drawer = top, seat
            self.held[seat].add(card)

    def losers(self):
        """Those who pay, unless that would put everyone out."""
        rules, height = self.rules, {}
        for seat, card in self.hands.items():
            height[seat] = 14 if self.is_crown(card) else card.rank
            if str(card) == "JOKER" and rules.jokers == "high":
                height[seat] = 15
            if str(card) == "FOOL" and seat == self.drawer:
                height[seat] = 1000
        left = [seat for seat in self.order if seat not in self.caught]
        heights = [height[seat] for seat in left]
        worth = [h + 100 * (rules.pairs == "safe" and heights.count(h) > 1) for h in heights]
        lowest = [seat for seat, own in zip(left, worth, strict=True) if own == min(worth)]
        if len(left) < 2:
            lowest = []
        elif rules.ties != "all-pay":
            lowest = [lowest[0 if rules.ties == "first-pays" else -1]]
        elif self.is_crown(self.hands[lowest[0]]) and rules.king != "plain":
            lowest = []
        return sorted({*lowest, *self.caught})

    def known_to(self, seat):
        """The cards that `seat` has seen this round, before the showdown."""
        return self.face_up | self.held.get(seat, set())
