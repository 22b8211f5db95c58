"""The memory and the many-worlds playout, checked against the engine itself."""

import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given

from sys_tui import Game, Move, Rules, make_bot
from sys_tui.ai.belief.memory import Memory
from sys_tui.ai.belief.opponents import Opponents, StudiedOpponents
from sys_tui.ai.belief.playout import losers, play_turns
from sys_tui.ai.belief.prospects import after_next_round, chance_of_winning
from sys_tui.ai.belief.styles import CALM, SHAPE
from sys_tui.engine.events import Drew, KingRefused, Showdown, Verdict
from sys_tui.engine.record import ScriptedGame
from tests.engine.playing import names
from tests.engine.strategies import examples, house_rules, random_game, seeds, tables

COINS = np.full((20, *SHAPE), 0.5)
COINS[..., 13] = 0


def play_round(game, changers):
    """Those seats change, unless they hold a king. Returns the round's public events."""
    number = game.view(None).round
    while not game.over and (view := game.view(game.turn)).round == number:
        game.play(Move.CHANGE if game.turn in changers and view.card.rank < 13 else Move.STAND)
    view = game.view(None)
    return next(
        view.until(told)
        for told in range(1, len(view.events) + 1)
        if view.until(told).round == number and view.until(told).result
    )


@examples(300)
@given(tables, house_rules, seeds)
def test_a_playout_ends_as_the_engine_does(seats, rules, seed):
    game = ScriptedGame(names(seats), rules, seed=seed)
    if game.over or game.view(None).round > 1:
        return
    changers = {seat for seat in range(seats) if random.Random(seed + seat).random() < 0.7}
    end = play_round(game, changers)

    cards = np.array([[card.rank] for card in game.script.decks[0][: seats + 1]])
    dice = np.array([[float(seat not in changers)] for seat in end.order])
    hands, drew = play_turns(rules, cards, COINS, np.arange(seats), dice)
    showdown = next(event for event in end.this_round if isinstance(event, Showdown))
    assert hands[:, 0].tolist() == [showdown.cards[seat].rank for seat in end.order]
    assert drew[0] == any(isinstance(event, Drew | KingRefused) for event in end.this_round)
    losing = end.result.lowest if end.result.verdict is Verdict.LAST_TIE else end.result.paid
    assert losers(rules, hands)[:, 0].tolist() == [seat in losing for seat in end.order]


@pytest.mark.parametrize("deal", ["passes", "stays"])
def test_the_look_ahead_deals_as_the_engine_does(deal):
    for seed in range(150):
        game = ScriptedGame(names(6), Rules(counters=1, deal=deal), seed=seed)
        changers = set(random.Random(seed).sample(range(6), 4))
        first = play_round(game, changers)
        if game.over:
            continue
        second = play_round(game, changers)
        styles = np.array([COINS[0] * 2 * (seat in changers) for seat in first.order])
        lives = after_next_round(
            first.rules,
            np.array([[first.counters[seat]] for seat in first.order]),
            np.array([[card.rank] for card in game.script.decks[0][6:14]]),
            np.array([any(isinstance(event, Drew) for event in first.this_round)]),
            styles,
            np.full((6, 1), 0.5),
        )
        assert lives[:, 0].tolist() == [second.counters[seat] for seat in first.order]


@examples(120)
@given(tables, house_rules, seeds)
def test_the_memory_never_rules_out_the_real_deck(seats, rules, seed):
    game = random_game(seats, rules, seed, moves=seed % 150)
    view = game.view(0)
    deal = next(
        told for told in range(len(view.events), 0, -1) if view.events[told - 1] is view.deal
    )
    memory = Memory(rules, Opponents(rules))
    memory.read(view.events[:deal])

    pooled = {}
    for slot, card in zip(memory.dealt + memory.deck, game.script.decks[-1], strict=True):
        if slot.rank:
            assert slot.rank == card.rank
        else:
            pooled.setdefault(slot.pool, Counter())[card.rank] += 1
    for pool, real in pooled.items():
        assert pool.counts == [real[rank] for rank in range(14)]


def test_an_opponent_s_threshold_is_learnt():
    game = Game(names(3), Rules(counters=9), seed=2)
    limits = [6, 10, 3]
    while (view := game.view(game.turn)).round < 18:
        game.play(Move.CHANGE if view.card.rank <= limits[game.turn] else Move.STAND)
    opponents = StudiedOpponents(view.rules, 3)
    Memory(view.rules, opponents).read(game.view(0).events)
    bold, timid = opponents.styles([1, 2, 0])[:2, CALM]
    assert bold[8] > 0.8
    assert timid[6] < 0.2


def test_the_chances_of_winning_add_up_and_favour_counters():
    lives = np.array([[1, 2], [3, 2], [2, 2], [0, 0]])
    chances = np.array([chance_of_winning(lives, place) for place in range(4)])
    assert chances.sum(axis=0) == pytest.approx([1, 1], abs=0.002)
    assert chances[:, 1] == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0], abs=0.002)
    assert chances[1, 0] > chances[2, 0] > chances[0, 0] > 0
    # Two lives against one: the second seat must win two fair tosses.
    assert chance_of_winning(np.array([[2], [1]]), 1) == pytest.approx(0.25, abs=0.002)


def test_a_shark_needs_nothing_but_the_view():
    """One that has sat at other games and seats decides as a new one does."""
    veteran, casual, same = make_bot("shark", 1), make_bot("casual"), []
    for seed in range(4):
        game = Game(names(7), seed=seed)
        while not game.over:
            view = game.view(game.turn)
            newcomer = make_bot("shark", 1)
            newcomer._chance.setstate(veteran._chance.getstate())
            same.append(veteran.decide(view) is newcomer.decide(view))
            game.play(casual.decide(view))
    assert all(same)


def test_shark_wins_far_more_than_its_share_at_a_big_table():
    wins = 0
    for seed in range(250):
        game = Game(names(8), seed=seed)
        bots = [make_bot("shark", seed), *[make_bot("casual")] * 7]
        while not game.over and 0 in (view := game.view(game.turn)).seats_in:
            game.play(bots[game.turn].decide(view))
        wins += game.winners == [0]
    assert wins / 250 > 0.18  # a fair share is 0.125
