"""Whether the season rewards playing well more than playing much, over many seeded months."""

import random
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sys_tui import Game, make_bot
from sys_tui.store.db.schema import MIGRATIONS
from sys_tui.store.db.season_totals import Finisher, add_game, count_days
from sys_tui.store.db.versions import migrate

MONTHS, SEATS = 300, 4
_ANSWERED = "INSERT INTO daily (account, day, marks, on_the_day) VALUES (?, ?, ?, 1)"


class Habit(NamedTuple):
    """How much someone plays in a month."""

    days: int
    games: int


class Player(NamedTuple):
    account: str
    level: str
    right: float
    """The chance of each puzzle."""


BETTER, WORSE = Player("room:better", "casual", 0.85), Player("room:worse", "rookie", 0.7)
OTHERS = [Player(f"room:{n}", level, 0.7) for n, level in enumerate(["casual", "rookie"] * 3)]
CASES = (
    (Habit(5, 8), Habit(30, 80)),
    (Habit(5, 0), Habit(30, 80)),
    (Habit(0, 8), Habit(0, 80)),
    (Habit(2, 2), Habit(30, 80)),
)


def month(seed: int, better: Habit, worse: Habit) -> dict[str, int]:
    """Everyone's points. The others answer the puzzles on ten days, if anyone does."""
    chance, usual = random.Random(seed), Habit(10 * bool(worse.days), 0)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.row_factory = sqlite3.Row
        migrate(db, Path(), MIGRATIONS)
        for player, habit in {BETTER: better, WORSE: worse, **dict.fromkeys(OTHERS, usual)}.items():
            for day in (date(2026, 3, n + 1) for n in range(habit.days)):
                marks = "".join(str(int(chance.random() < player.right)) for _ in range(10))
                row = player.account, day.isoformat(), marks
                db.execute(_ANSWERED, row)
                count_days(db, day, player.account)
            for _ in range(habit.games):
                table = [player, *chance.sample(OTHERS, SEATS - 1)]
                add_game(db, date(2026, 3, 1), _play(table, chance.getrandbits(32)))
        return dict(map(tuple, db.execute("SELECT account, points FROM season")))


def _play(table: list[Player], seed: int) -> list[Finisher]:
    game = Game([f"Seat {n}" for n in range(SEATS)], seed=seed)
    bots = [make_bot(player.level, seed + n) for n, player in enumerate(table)]
    while (turn := game.turn) is not None:
        game.play(bots[turn].decide(game.view(turn)))
    places = zip(table, game.view(None).places, strict=True)
    return [Finisher(player.account, place, "own", False) for player, place in places]


def shares(better: Habit, worse: Habit, months: int) -> tuple[float, float, float]:
    """How often the better is ahead of the worse; is in the best three; and is champion."""
    tables = [month(seed, better, worse) for seed in range(months)]
    places = [1 + sum(p > each[BETTER.account] for p in each.values()) for each in tables]
    ahead = sum(each[BETTER.account] > each[WORSE.account] for each in tables)
    return ahead / months, sum(place <= 3 for place in places) / months, places.count(1) / months


if __name__ == "__main__":
    for case in CASES:
        print(*case, "ahead {:.0%}, top three {:.0%}, first {:.0%}".format(*shares(*case, MONTHS)))
