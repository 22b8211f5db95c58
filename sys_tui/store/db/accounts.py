"""The `accounts` table: running totals, so that reading statistics never walks the games."""

import itertools
import json
import sqlite3
from collections.abc import Callable
from dataclasses import asdict

from sys_tui.engine.players import account_of
from sys_tui.engine.record import ScriptedGame
from sys_tui.store.db.faults import decoding
from sys_tui.store.db.games import LARGEST_INTEGER
from sys_tui.store.db.ratings import Skill, rate
from sys_tui.store.db.summaries import Changes, Stats, is_guest
from sys_tui.store.db.totals import Outcome, with_game, with_rating
from sys_tui.store.saved_game import SavedGame


def stats(db: sqlite3.Connection, account: str) -> Stats | None:
    row = db.execute("SELECT totals FROM accounts WHERE account = ?", (account,)).fetchone()
    return _to_stats(row) if row else None


def leaderboard(db: sqlite3.Connection, prefix: str, limit: int) -> list[Stats]:
    rows = db.execute(
        """SELECT totals FROM accounts WHERE substr(account, 1, ?) = ?
        ORDER BY mu DESC, account LIMIT ?""",
        (len(prefix), prefix, min(max(limit, 0), LARGEST_INTEGER)),
    )
    return [_to_stats(row) for row in rows]


def amend(db: sqlite3.Connection, account: str, change: Callable[[Stats], Stats]) -> None:
    """Does nothing to an account that has no totals, such as a guest's."""
    if totals := stats(db, account):
        changed = json.dumps(asdict(change(totals)))
        db.execute("UPDATE accounts SET totals = ? WHERE account = ?", (changed, account))


def count_finished(db: sqlite3.Connection, saved: SavedGame, game: ScriptedGame) -> None:
    outcome = Outcome(saved.players, game.view(None).places, game)
    skills = _skills(db, saved)
    _count(db, saved, outcome, skills, list(skills))


def count_abandoned(db: sqlite3.Connection, saved: SavedGame, game: ScriptedGame) -> None:
    """Each person comes last. The bots are left as they were."""
    players, skills = saved.players, _skills(db, saved)
    for person in {account_of(player) for player in players if not player.bot}:
        # The others get distinct places. Losing to a tie costs so little that quitting would pay.
        ahead = itertools.count(1)
        places = [len(players) if account_of(each) == person else next(ahead) for each in players]
        _count(db, saved, Outcome(players, places, game), skills, [person])


def _count(
    db: sqlite3.Connection,
    saved: SavedGame,
    outcome: Outcome,
    skills: dict[str, Skill],
    accounts: list[str],
) -> None:
    # A bot level that meets only itself has shown nothing about its strength.
    rated = saved.rated and saved.seed is None and len(skills) > 1
    if rated:
        skills = rate([account_of(player) for player in saved.players], outcome.places, skills)
    for account in accounts:
        if is_guest(account):
            continue
        skill = skills[account]
        totals = with_game(stats(db, account) or Stats(account, name=""), outcome)
        if rated:
            totals = with_rating(totals, skill.rating)
        db.execute(
            """INSERT INTO accounts (account, mu, sigma, totals) VALUES (?, ?, ?, ?)
            ON CONFLICT (account) DO UPDATE
            SET mu = excluded.mu, sigma = excluded.sigma, totals = excluded.totals""",
            (account, skill.mu, skill.sigma, json.dumps(asdict(totals))),
        )


def _skills(db: sqlite3.Connection, saved: SavedGame) -> dict[str, Skill]:
    query = "SELECT mu, sigma FROM accounts WHERE account = ?"
    return {
        account: Skill(*db.execute(query, (account,)).fetchone() or ())
        for account in map(account_of, saved.players)
    }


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
        )
        return Stats(**totals)
