"""What a view works out from its events."""

import pytest
from hypothesis import given

from sys_tui.engine import events as ev
from sys_tui.engine.cards import parse_card
from tests.engine.playing import dealt, play, stood_through
from tests.engine.strategies import examples, house_rules, random_game, seeds, tables


class Table:
    """The true state of a game, kept up to date from its face-up events."""

    def __init__(self, rules, seats):
        self.seats_in, self.results, self.winners = tuple(range(seats)), (), ()
        self.round, self.grace_left = 0, rules.grace

    def follow(self, event):
        self.turn = None
        match event:
            case ev.Dealt(_, order, counters, cards):
                self.order, self.counters = order, counters
                self.round += 1
                self.dealer, self.cards = self.order[-1], list(cards)
                self.face_up, self.taken, self.result = {}, {}, None
            case ev.Asked(seat):
                self.turn = seat
            case ev.Shown(seat, card) | ev.Met(_, seat, card) | ev.Caught(seat, card):
                self.face_up[seat] = card
            case ev.Swapped(seat, other):
                self.taken[other] = self.cards[other]
                self.cards[seat], self.cards[other] = self.cards[other], self.cards[seat]
            case ev.Drew(seat, _, got):
                self.cards[seat] = got
            case ev.Settled():
                self.result, self.counters = event, event.counters
                self.results += (event,)
                self.seats_in = tuple(seat for seat in self.seats_in if seat not in event.out)
                self.grace_left = self.grace_left and all(event.counters)
            case ev.GameOver(winners):
                self.winners = winners


PUBLIC = (
    *("round", "order", "dealer", "turn", "counters", "seats_in"),
    *("face_up", "result", "results", "grace_left", "winners"),
)


@examples(25)
@given(tables, house_rules, seeds)
def test_a_view_is_right_after_every_event(seats, rules, seed):
    game = random_game(seats, rules, seed, moves=20_000)
    seat = seed % seats
    whole, table = game.view(seat), Table(rules, seats)
    for count, event in enumerate(game.open_view().events[:400], 1):
        table.follow(event)
        view = whole.until(count)
        assert view.events[-1] == event.seen_by(seat)
        assert [getattr(view, name) for name in PUBLIC] == [getattr(table, name) for name in PUBLIC]
        assert (view.card, view.gave) == (table.cards[seat], table.taken.get(seat))
        assert view.pot == rules.counters * seats - sum(table.counters)
        assert view.hands[seat] == view.card
        assert all(seen in (None, true) for seen, true in zip(view.hands, table.cards, strict=True))


def test_hands_follow_a_known_card_through_later_swaps():
    hands = dealt("2 9 K 5 6", "", "cc").view(0).hands
    assert [str(card) for card in hands] == ["9S", "None", "KS", "2S", "None"]


def test_gave_is_only_for_the_seat_that_was_made_to_swap():
    game = dealt("2 9 5", "", "c")
    assert [game.view(seat).gave for seat in (0, 1, 2, None)] == [
        None,
        parse_card("9S"),
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("hands", "show_kings", "target"),
    [("2 K 5", "when-asked", 1), ("2 K 5", "at-deal", 2), ("2 K K", "at-deal", None)],
)
def test_the_target_passes_only_kings_that_are_shown(hands, show_kings, target):
    assert dealt(hands, show_kings=show_kings).view(None).target == target


def test_seats_that_go_out_together_share_a_place():
    _, game = stood_through("2 2 9 9", "2 9", counters=1)
    assert game.view(None).places == (3, 3, 1, 2)


def test_a_view_is_a_value_that_later_moves_leave_alone():
    game = dealt("2 9 5")
    before = game.view(0)
    play(game, "c")
    assert {before} == {dealt("2 9 5").view(0)}
    assert before == game.view(0).until(len(before.events)) != game.view(0)
    with pytest.raises(AttributeError):
        before.seat = 1
