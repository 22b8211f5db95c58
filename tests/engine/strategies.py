"""Random games for the property tests."""

import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from sys_tui import Move, Rules
from sys_tui.engine.record import ScriptedGame
from sys_tui.engine.rules import OPTIONS
from tests.engine.playing import names

seeds = st.integers(0, 2**32)
tables = st.integers(2, 5) | st.integers(2, 20)
house_rules = st.builds(
    Rules, **{name: st.sampled_from(list(option.meanings)) for name, option in OPTIONS.items()}
)


def examples(count):
    """The same `count` examples on every run, however busy the machine."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def random_game(seats, rules, seed, moves):
    """A game after `moves` random moves, or at its end if that comes sooner."""
    game = ScriptedGame(names(seats), rules, seed=seed)
    chance = random.Random(seed)
    for _ in range(moves):
        if game.over:
            break
        game.play(chance.choice([Move.STAND, Move.CHANGE]))
    return game


finished_games = st.builds(random_game, tables, house_rules, seeds, st.just(20_000))
games_under_way = st.builds(random_game, tables, house_rules, seeds, st.integers(0, 60))
