"""Whether the skill figure tells players apart in ten games, and ranks styles as their wins do."""

import random
import sys
from collections.abc import Callable, Sequence
from itertools import combinations
from math import sqrt
from statistics import correlation

from benchmarks import styles
from sys_tui import Game, Move, make_bot
from sys_tui.ai.bots import BOTS, REGULARS
from sys_tui.ai.review import review
from sys_tui.engine.view import View
from sys_tui.store.skill import Skill

MIXED_TABLE = ("shark", "sharp", "casual", "casual", "rookie")
STYLES = ("shark", "sharp", "casual", "rookie", *REGULARS, "erratic", "spiteful")
FIELD = ("casual", "sharp", "rookie", "casual", "sharp")


def player(name: str, seed: int) -> Callable[[View], Move]:
    return make_bot(name, seed).decide if name in BOTS else getattr(styles, name)


def play(names: Sequence[str], seed: int) -> Game:
    game = Game(names, seed=seed)
    players = [player(name, seed * 100 + seat) for seat, name in enumerate(names)]
    while (seat := game.turn) is not None:
        game.play(players[seat](game.view(seat)))
    return game


def costs(game: Game, seat: int) -> list[float]:
    return [decision.true_cost for decision in review(game.view(seat)).decisions]


def ten_games(trials: int) -> None:
    first = last = both = 0
    for trial in range(trials):
        names = random.Random(trial).sample(MIXED_TABLE, len(MIXED_TABLE))
        skills = [Skill()] * len(names)
        for game in (play(names, 10 * trial + number) for number in range(10)):
            skills = [skill.with_costs(costs(game, seat)) for seat, skill in enumerate(skills)]
        ranked = [name for _, name in sorted(zip((-s.figure for s in skills), names, strict=True))]
        first, last = first + (ranked[0] == "shark"), last + (ranked[-1] == "rookie")
        both += (ranked[0], ranked[-1]) == ("shark", "rookie")
    print(f"of {trials} runs: shark first {first}, rookie last {last}, both {both}", flush=True)


def against_win_rates(games: int) -> None:
    """Each style takes one seat among the same five, on the same deals."""
    found = {}
    for name in STYLES:
        wins, skill = 0, Skill()
        for seed in range(games):
            game = play([name, *FIELD], seed)
            wins += game.winners == [0]
            skill = skill.with_costs(costs(game, 0)) if seed < games // 20 else skill
        rate = wins / games
        found[name] = skill.figure, rate, 1.96 * sqrt(rate * (1 - rate) / games)
        print(
            f"{name:9} skill {skill.figure:4.0f} ±{skill.margin:.0f}"
            f"  wins {rate:.1%} ±{100 * found[name][2]:.1f}",
            flush=True,
        )
    figures, rates, _ = zip(*found.values(), strict=True)
    ranks = [[sorted(each).index(value) for value in each] for each in (figures, rates)]
    apart = [
        (a, b)
        for a, b in combinations(found.values(), 2)
        if abs(a[1] - b[1]) > sqrt(a[2] ** 2 + b[2] ** 2)
    ]
    agreed = sum((a[0] > b[0]) == (a[1] > b[1]) for a, b in apart)
    print(
        f"rank correlation {correlation(*ranks):.2f}; "
        f"{agreed} of {len(apart)} pairs that differ in wins are in order"
    )


if __name__ == "__main__":
    random.seed(1)
    if "styles" not in sys.argv:
        ten_games(trials=100)
    if "ten" not in sys.argv:
        against_win_rates(games=3000)
