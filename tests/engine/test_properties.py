"""What holds for every game, under any house rules and at any table."""

import json
from itertools import pairwise

from hypothesis import given

from sys_tui.engine.cards import FULL_DECK, parse_deck
from sys_tui.engine.events import Dealt
from sys_tui.engine.record import ScriptedGame, replay
from tests.engine.referee import Referee
from tests.engine.strategies import examples, finished_games, games_under_way, seeds


def all_views(game):
    return [game.view(seat) for seat in (None, *range(len(game.view(None).names)))]


@examples(60)
@given(finished_games)
def test_a_game_ends_with_every_counter_accounted_for(game):
    view = game.view(None)
    assert game.over
    assert len(game.winners) == 1 or view.rules.last_tie == "share"
    counters, pot = [view.rules.counters] * len(view.names), 0
    for played in game.record()["rounds"]:
        for seat in played["paid"]:
            if counters[seat]:
                counters[seat] -= 1
                pot += 1
        assert played["counters"] == counters
    assert view.pot == pot
    assert all(seat in game.winners for seat, count in enumerate(counters) if count)


@examples(50)
@given(finished_games)
def test_all_52_cards_go_where_the_referee_says(game):
    view, rounds = game.view(None), game.record()["rounds"]
    deals = [event for event in view.events if isinstance(event, Dealt)]
    for deal, (played, following) in zip(deals, pairwise([*rounds, None]), strict=True):
        deck = parse_deck(played["deck"])
        assert set(deck) == set(FULL_DECK)
        referee = Referee(view.rules, deal.order, deck, played["moves"])
        assert (referee.turn, referee.unused) == (None, [])
        final = {seat: code for seat, code in enumerate(played["final"]) if code}
        assert final == {seat: str(card) for seat, card in referee.hands.items()}
        if following:
            unshuffled = list(parse_deck(following["deck"])[: len(referee.deck)]) == referee.deck
            assert unshuffled == (view.rules.deck == "under")


@examples(30)
@given(finished_games)
def test_a_record_replays(game):
    again = replay(json.loads(json.dumps(game.record())))
    assert again.record() == game.record()
    assert again.open_view() == game.open_view()


@examples(40)
@given(games_under_way, seeds)
def test_a_script_rebuilds_a_game_whatever_the_seed(game, seed):
    view = game.view(None)
    again = ScriptedGame(view.names, view.rules, game.script, seed)
    assert all_views(again) == all_views(game)
    assert again.script == game.script
