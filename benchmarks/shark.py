"""How often shark wins, beside sharp in the same seat and the same first deals.

Give words to run only the rows that hold them all, and a number for fewer games.
"""

import sys

from benchmarks import styles
from sys_tui.ai.arena.contenders import line_up
from sys_tui.ai.arena.contest import Contest
from sys_tui.ai.arena.run import run_contest
from sys_tui.ai.bots import LEVELS
from sys_tui.engine.rules import PRESETS, Rules

SEED = 20261225
GAMES = 20_000
ROWS = (
    *(("classic", seats, "casual") for seats in (2, 4, 6, 8)),
    ("classic", 2, "sharp"),
    ("classic", 6, "sharp"),
    ("classic", 6, "rookie"),
    ("classic", 2, "bold"),
    ("classic", 6, "timid bold spiteful erratic casual"),
    ("classic", 20, "casual sharp rookie"),
    ("cuckoo", 4, "sharp"),
    ("poker-night", 4, "sharp"),
    ("cornish", 4, "sharp"),
    *((preset, 6, "casual") for preset in PRESETS if preset != "classic"),
)


def win_rate(level: str, preset: str, seats: int, others: list[str], games: int) -> str:
    bots = [bot if bot in LEVELS else f"{styles.__file__}:{bot}" for bot in others]
    contenders = line_up([level, *(bots * seats)[: seats - 1]])
    standings = run_contest(Contest(contenders, Rules.preset(preset), games, SEED), None, int)
    own = standings[0]
    return f"{level} {own.win_rate:5.1%} ±{100 * (own.interval[1] - own.win_rate):.1f}"


def main(words: list[str]) -> None:
    games = next((int(word) for word in words if word.isdigit()), GAMES)
    for preset, seats, others in ROWS:
        if {word for word in words if not word.isdigit()} <= {preset, *others.split()}:
            played = games // 10 if seats > 10 else games  # these games are far longer
            rates = (
                win_rate(bot, preset, seats, others.split(), played) for bot in ("shark", "sharp")
            )
            print(f"{preset}, {seats} seats, among {others}: {', '.join(rates)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
