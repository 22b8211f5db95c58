"""A view holds what its seat may know, and no more."""

import gc
import random
from dataclasses import replace

import pytest
from hypothesis import assume, given

from sys_tui import Game
from sys_tui.engine.cards import Card, parse_card
from sys_tui.engine.record import ScriptedGame
from sys_tui.engine.rules import ranks_of
from tests.engine.playing import dealt, names
from tests.engine.referee import Referee
from tests.engine.strategies import examples, games_under_way, seeds


def reachable(root):
    """Every object that `root` keeps alive, short of classes, which lead to the whole program."""
    found, pending = {}, [root]
    while pending:
        item = pending.pop()
        if id(item) not in found and not isinstance(item, type):
            found[id(item)] = item
            pending += gc.get_referents(item)
    return found.values()


def refereed_rounds(game):
    view, script = game.view(None), game.script
    orders = [event.order for event in view.events if hasattr(event, "order")]
    moves = script.moves
    for order, deck in zip(orders, script.decks, strict=True):
        referee = Referee(view.rules, order, deck, moves)
        moves = referee.unused
        yield referee


@examples(30)
@given(games_under_way)
def test_a_view_reaches_exactly_the_cards_that_its_seat_has_seen(game):
    rounds = list(refereed_rounds(game))
    for seat in (None, *range(len(game.view(None).names))):
        known = set()
        for referee in rounds:
            known |= referee.known_to(seat)
            if referee.turn is None:
                known |= set(referee.hands.values())
        objects = reachable(game.view(seat))
        assert {item for item in objects if isinstance(item, Card)} == known
        assert not any(isinstance(item, Game | random.Random) for item in objects)


@examples(40)
@given(games_under_way, seeds)
def test_deals_that_differ_only_in_unseen_cards_look_the_same(game, seed):
    assume(not game.over)
    *_, referee = refereed_rounds(game)
    chance, script, public = random.Random(seed), game.script, game.view(None)
    seat = chance.choice([None, *range(len(public.names))])
    known = referee.known_to(seat)

    # Moving a special card could show it, which everyone would rightly notice.
    of = ranks_of(public.rules).of
    unseen = {
        place: card
        for place, card in enumerate(script.decks[-1])
        if card not in known
        and (of[card.rank].drawn, of[card.rank].power) == ("keep", "plain")
        and not of[card.rank].catches_receiver
    }
    moved = dict(zip(unseen, chance.sample([*unseen.values()], len(unseen)), strict=True))
    deck = tuple(moved.get(place, card) for place, card in enumerate(script.decks[-1]))
    other = replace(script, decks=(*script.decks[:-1], deck))
    assert ScriptedGame(public.names, public.rules, other).view(seat) == game.view(seat)


@pytest.mark.parametrize("king", ["skip", "block", "plain"])
def test_a_king_that_nobody_has_asked_for_leaves_no_trace(king):
    with_kings, without = (dealt(hands, "", "ss", king=king) for hands in ("5 K K K", "5 2 3 4"))
    assert with_kings.view(0) == without.view(0)
    assert with_kings.view(1) != without.view(1)


def test_the_dealers_discard_stays_hidden_after_the_showdown():
    game = dealt("5 2", "9", "sc")
    assert parse_card("2S") in reachable(game.view(1))
    assert parse_card("2S") not in reachable(game.view(0))


def test_a_player_who_is_out_sees_what_a_spectator_sees():
    game = dealt("2 9 8 7", "3 4 5", "ssss" + "cc", counters=1)
    assert game.view(0).this_round == game.view(None).this_round


def test_the_cards_stay_down_until_the_game_is_over():
    with pytest.raises(ValueError, match="hidden"):
        ScriptedGame(names(2), dealt("2 3").view(0).rules, seed=0).open_view()
