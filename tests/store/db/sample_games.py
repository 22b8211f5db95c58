"""Games for the store's tests, the same every time."""

import random
from dataclasses import replace

from sys_tui.engine.cards import stacked_deck
from sys_tui.engine.events import Move
from sys_tui.engine.players import Player
from sys_tui.engine.record import Script, ScriptedGame
from sys_tui.engine.rules import Rules
from sys_tui.store.saved_game import SavedGame

ANN, BO, CY, DI = Player("Ann"), Player("Bo", "sharp"), Player("Cy", "rookie"), Player("Di")


def played(number=0, players=(ANN, BO, CY), moves=10_000, rules=None, **details):
    """Game `number`, played at random to its end or for so many moves."""
    rules = rules or Rules(counters=2)
    game = ScriptedGame([player.name for player in players], rules, seed=number)
    chance = random.Random(number)
    while moves and not game.over:
        game.play(chance.choice(list(Move)))
        moves -= 1
    return SavedGame(tuple(players), rules, game.script, **details)


def duel(top, moves="ss", players=(ANN, BO), **options):
    """One round for two: the first seat gets the first card of `top`, and moves first."""
    return SavedGame(players, Rules(counters=1, **options), Script(1, (stacked_deck(top),), moves))


def rated_duel(top, rival=DI):
    return replace(duel(top, players=(ANN, rival)), rated=True)


WIN, LOSS = duel("9S 2D"), duel("2D 9S")
