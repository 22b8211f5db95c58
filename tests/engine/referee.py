"""A second, plain reading of the rules, which also notes who has seen which card."""

from sys_tui.engine.cards import KING


class Referee:
    """Plays one round from its deck, as far as `moves` go."""

    def __init__(self, rules, order, deck, moves):
        self.rules = rules
        self.hands = dict(zip(order, deck, strict=False))
        self.deck = list(deck[len(order) :])
        self.held = {seat: {card} for seat, card in self.hands.items()}
        self.face_up = set()
        self.turn = None
        self.unused = list(moves)
        if rules.show_kings == "at-deal":
            self.face_up = {self.hands[seat] for seat in order if self.is_immune(seat)}
        for place, seat in enumerate(order):
            later = order[place + 1 :]
            blocked = rules.king == "block" and later and self.hands[later[0]] in self.face_up
            if blocked or self.hands[seat] in self.face_up:
                continue
            if not self.unused:
                self.turn = seat
                return
            if self.unused.pop(0) == "c":
                self.change(seat, later)

    def is_immune(self, seat):
        return self.hands[seat].rank == KING and self.rules.king != "plain"

    def change(self, seat, later):
        if not later:
            self.draw(seat)
        elif self.is_immune(later[0]):
            self.face_up.add(self.hands[later[0]])
            if self.rules.king == "skip":
                self.change(seat, later[1:])
        else:
            mine, theirs = self.hands[seat], self.hands[later[0]]
            self.take(seat, theirs)
            self.take(later[0], mine)

    def draw(self, seat):
        top = self.deck.pop(0)
        if top.rank == KING and self.rules.drawn_king == "refuse":
            self.face_up.add(top)
            self.deck.append(top)
        else:
            self.deck.append(self.hands[seat])
            self.take(seat, top)

    def take(self, seat, card):
        self.hands[seat] = card
        self.held[seat].add(card)

    def known_to(self, seat):
        """The cards that `seat` has seen this round, before the showdown."""
        return self.face_up | self.held.get(seat, set())
