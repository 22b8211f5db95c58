"""The `accounts` table: running totals, so that reading statistics never walks the games."""

import itertools
import json
import sqlite3
from collections.abc import Callable, Iterable

from sys_tui.engine.players import account_of
from sys_tui.engine.record import ScriptedGame
from sys_tui.store.db.faults import decoding
from sys_tui.store.db.games import LARGEST_INTEGER
from sys_tui.store.db.ratings import Estimate, faded, rate
from sys_tui.store.db.rows import to_json
from sys_tui.store.db.summaries import Changes, Record, Stats, is_guest
from sys_tui.store.db.totals import Outcome, with_game, with_rating, with_runs
from sys_tui.store.ladder import rung_played
from sys_tui.store.saved_game import SavedGame
from sys_tui.store.skill import Habit, Skill


class Ledger:
    """Accounts as they stand after some more games, which are stored only by `commit`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._changed: dict[str, tuple[Stats, Estimate]] = {}

    def stats(self, account: str) -> Stats | None:
        totals, _ = self._read(account)
        return totals if totals.games else None

    def rating(self, account: str) -> float:
        if account in self._changed:
            return self._changed[account][1].rating
        query = "SELECT mu, sigma FROM accounts WHERE account = ?"
        return Estimate(*self._db.execute(query, (account,)).fetchone() or ()).rating

    def leaderboard(self, prefix: str, limit: int) -> list[Stats]:
        limit = min(max(limit, 0), LARGEST_INTEGER // 2)
        rows = self._db.execute(
            """SELECT totals FROM accounts WHERE substr(account, 1, ?) = ?
            ORDER BY mu DESC, account LIMIT ?""",
            (len(prefix), prefix, limit + len(self._changed)),
        )
        found = {each.account: each for each in map(_to_stats, rows)}
        found |= {key: each for key, (each, _) in self._changed.items() if key.startswith(prefix)}
        return sorted(found.values(), key=lambda each: (-each.rating, each.account))[:limit]

    def amend(self, account: str, change: Callable[[Stats], Stats]) -> None:
        """Does nothing to an account that has no totals, such as a guest's."""
        totals, estimate = self._read(account)
        if totals.games:
            self._changed[account] = change(totals), estimate

    def count_finished(self, saved: SavedGame, game: ScriptedGame) -> None:
        outcome = Outcome(saved.players, game.view(None).places, game, rung_played(saved))
        self._changed |= self._after(saved, outcome)

    def count_as_lost(self, saved: SavedGame, game: ScriptedGame, seats: Iterable[int]) -> None:
        """Each of these comes last. The others are left as they were."""
        players = saved.players
        changed: dict[str, tuple[Stats, Estimate]] = {}
        for seat in seats:
            ahead, person = itertools.count(1), account_of(players[seat])
            places = [len(players) if each == seat else next(ahead) for each in range(len(players))]
            after = self._after(saved, Outcome(players, places, game))
            changed |= {person: after[person]} if person in after else {}
        self._changed |= changed

    def commit(self) -> None:
        for account, (totals, estimate) in self._changed.items():
            self._db.execute(
                """INSERT INTO accounts (account, mu, sigma, totals) VALUES (?, ?, ?, ?)
                ON CONFLICT (account) DO UPDATE
                SET mu = excluded.mu, sigma = excluded.sigma, totals = excluded.totals""",
                (account, *estimate, to_json(totals)),
            )

    def _after(self, saved: SavedGame, outcome: Outcome) -> dict[str, tuple[Stats, Estimate]]:
        """A guest neither has a rating nor moves one: anybody can be any number of guests."""
        seats = zip(map(account_of, saved.players), outcome.places, strict=True)
        places = [(account, place) for account, place in seats if not is_guest(account)]
        before = {account: self._read(account) for account, _ in places}
        after = {key: (with_game(totals, outcome), old) for key, (totals, old) in before.items()}
        # A bot level that meets only itself has shown nothing about its strength.
        if saved.rated and saved.seed is None and len(before) > 1:
            estimates = {account: estimate for account, (_, estimate) in before.items()}
            rated = rate([each[0] for each in places], [each[1] for each in places], estimates)
            for account, (totals, old) in after.items():
                others = [each for key, (each, _) in before.items() if key != account]
                totals, runs = with_runs(totals, others, rated[account].mu > old.mu)
                new = faded(old, rated[account], runs)
                after[account] = with_rating(totals, new.rating), new
        return after

    def _read(self, account: str) -> tuple[Stats, Estimate]:
        if account in self._changed:
            return self._changed[account]
        row = self._db.execute("SELECT * FROM accounts WHERE account = ?", (account,)).fetchone()
        if row is None:
            return Stats(account, name=""), Estimate()
        return _to_stats(row), Estimate(row["mu"], row["sigma"])


def _to_stats(row: sqlite3.Row) -> Stats:
    """A figure added to Stats needs no migration: older totals lack it, and get its default."""
    with decoding():
        totals = json.loads(row["totals"])
        totals.update(
            places=dict(sorted((int(place), times) for place, times in totals["places"].items())),
            against={level: tuple(score) for level, score in totals["against"].items()},
            changes=Changes(*totals["changes"]),
            trend=tuple(totals["trend"]),
            accuracy_trend=tuple(totals.get("accuracy_trend", ())),
            skill=Skill(*totals.get("skill", ())),
            habits={name: Habit(*each) for name, each in totals.get("habits", {}).items()},
            records={key: Record(*each) for key, each in totals.get("records", {}).items()},
        )
        return Stats(**totals)
