"""What holds for every game, under any house rules and at any table."""

import json
from itertools import pairwise

from hypothesis import given

from sys_tui.engine.cards import parse_deck
from sys_tui.engine.events import Dealt, Verdict
from sys_tui.engine.record import ScriptedGame, replay
from sys_tui.engine.record_check import check_record
from sys_tui.engine.rules import ranks_of
from tests.engine.referee import Referee
from tests.engine.strategies import examples, finished_games, games_under_way, seeds


def all_views(game):
    return [game.view(seat) for seat in (None, *range(len(game.view(None).names)))]


@examples(60)
@given(finished_games)
def test_a_game_ends_with_every_counter_accounted_for(game):
    view = game.view(None)
    assert game.over
    assert (
        len(game.winners) == 1 or view.rules.last_tie == "share" or view.rules.ending == "first-out"
    )
    counters, pot = [view.rules.counters] * len(view.names), 0
    for played in game.record()["rounds"]:
        for seat in played["paid"]:
            if counters[seat]:
                counters[seat] -= 1
                pot += 1
        assert played["counters"] == counters
    assert view.pot == pot
    assert {counters[seat] for seat in game.winners} == {max(counters)}
    assert game.winners == [seat for seat, place in enumerate(view.places) if place == 1]


@examples(200)
@given(finished_games)
def test_the_cards_go_and_the_players_pay_as_the_referee_says(game):
    view, rounds = game.view(None), game.record()["rounds"]
    deals = [event for event in view.events if isinstance(event, Dealt)]
    pack = ranks_of(view.rules).pack
    for deal, (played, following) in zip(deals, pairwise([*rounds, None]), strict=True):
        deck = parse_deck(played["deck"], pack)
        referee = Referee(view.rules, deal.order, deck, played["moves"])
        assert (referee.turn, referee.unused) == (None, [])
        final = {seat: code for seat, code in enumerate(played["final"]) if code}
        assert final == {seat: str(card) for seat, card in referee.hands.items()}
        is_last_tie = view.results[deal.round - 1].verdict is Verdict.LAST_TIE
        assert referee.losers() == (sorted(deal.order) if is_last_tie else played["paid"])
        if following:
            unshuffled = (
                list(parse_deck(following["deck"], pack)[: len(referee.deck)]) == referee.deck
            )
            assert unshuffled == (view.rules.deck == "under")


@examples(30)
@given(finished_games)
def test_a_record_replays(game):
    again = replay(json.loads(json.dumps(game.record())))
    assert again.record() == game.record()
    assert check_record(game.record()).script == game.script
    assert again.open_view() == game.open_view()


@examples(40)
@given(games_under_way, seeds)
def test_a_script_rebuilds_a_game_whatever_the_seed(game, seed):
    view = game.view(None)
    again = ScriptedGame(view.names, view.rules, game.script, seed)
    assert all_views(again) == all_views(game)
    assert again.script == game.script
