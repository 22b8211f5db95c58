"""What the engine costs: six casual bots through the public API, against a bare simulation.

The two take turns in short batches, so that a busy machine slows both alike.
"""

import random
import sys
import time
from collections.abc import Callable
from statistics import median, quantiles

from sys_tui import Game, make_bot

SEATS = 6
NAMES = [f"Bot {seat}" for seat in range(SEATS)]
BATCHES = 40
GAMES_PER_BATCH = 100
TARGET = 9.0


def bare_game(seed: int) -> int:
    """The winner of a classic game among casual players, with no events, views or checks."""
    chance = random.Random(seed)
    first = chance.randrange(SEATS) + 1
    order = [(first + place) % SEATS for place in range(SEATS)]
    deck = list(range(1, 14)) * 4
    chance.shuffle(deck)
    counters = [3] * SEATS
    while (size := len(order)) > 1:
        hands, deck = deck[:size], deck[size:]
        gave = 13
        for place in range(size):
            card = hands[place]
            if card == 13:
                continue
            if card > 6 or card > gave:
                gave = 13
                continue
            other = place + 1
            while other < size and hands[other] == 13:
                other += 1
            if other < size:
                gave = hands[other]
                hands[place], hands[other] = gave, card
            else:
                deck.append(card)
                hands[place] = deck.pop(0)
        low = min(hands)
        losers = [order[place] for place in range(size) if hands[place] == low]
        if low < 13 and (len(losers) < size or max(counters) > 1):
            for seat in losers:
                counters[seat] -= 1
        chance.shuffle(hands)
        deck += hands
        order = [seat for seat in order if counters[seat]]
        order.append(order.pop(0))
    return order[0]


def engine_player() -> Callable[[int], int]:
    """The same function as `bare_game`, written as a user of the package would write it."""
    bots = [make_bot("casual", seed=seat) for seat in range(SEATS)]

    def engine_game(seed: int) -> int:
        game = Game(NAMES, seed=seed)
        while (seat := game.turn) is not None:
            game.play(bots[seat].decide(game.view(seat)))
        return game.winners[0]

    return engine_game


def time_games(play: Callable[[int], int], seeds: range) -> tuple[float, list[int]]:
    """The CPU seconds that the games took, and their winners."""
    start = time.process_time()
    winners = [play(seed) for seed in seeds]
    return time.process_time() - start, winners


def main() -> int:
    engine_game = engine_player()
    bare_times, engine_times = [], []
    for batch in range(BATCHES):
        seeds = range(batch * GAMES_PER_BATCH, (batch + 1) * GAMES_PER_BATCH)
        bare_time, bare_winners = time_games(bare_game, seeds)
        engine_time, engine_winners = time_games(engine_game, seeds)
        # Equal seeds mean equal shuffles, so this shows that both did the same work.
        if bare_winners != engine_winners:
            sys.exit("The bare simulation and the engine did not play the same games.")
        bare_times.append(bare_time)
        engine_times.append(engine_time)

    ratios = [engine / bare for engine, bare in zip(engine_times, bare_times, strict=True)]
    low, ratio, high = quantiles(ratios)
    print(f"bare simulation {GAMES_PER_BATCH / median(bare_times):8,.0f} games a CPU second")
    print(f"public API      {GAMES_PER_BATCH / median(engine_times):8,.0f} games a CPU second")
    print(f"ratio {ratio:.2f} (quartiles {low:.2f} to {high:.2f}; target {TARGET:.0f} or less)")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
