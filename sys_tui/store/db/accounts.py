"""The `accounts` table: running totals, so that reading statistics never walks the games."""

import sqlite3
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from sys_tui.engine.players import Player, account_of, is_guest
from sys_tui.engine.record import ScriptedGame
from sys_tui.store.claims import claims_in, counted_places, ender_of
from sys_tui.store.db.games import LARGEST_INTEGER
from sys_tui.store.db.names import Names
from sys_tui.store.db.ratings import Estimate, faded, rate
from sys_tui.store.db.rows import from_json, to_json
from sys_tui.store.db.season_totals import Finisher, add_game
from sys_tui.store.db.summaries import Stats
from sys_tui.store.db.totals import PROBATION, Outcome, name_of, with_game, with_rating, with_runs
from sys_tui.store.saved_game import Claim, SavedGame, Verdict


class Account(NamedTuple):
    stats: Stats
    estimate: Estimate


def read(db: sqlite3.Connection, account: str) -> Account | None:
    row = db.execute("SELECT * FROM accounts WHERE account = ?", (account,)).fetchone()
    return row and Account(from_json(row["totals"], Stats), Estimate(row["mu"], row["sigma"]))


def write(db: sqlite3.Connection, accounts: Iterable[Account]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO accounts (account, mu, sigma, totals) VALUES (?, ?, ?, ?)",
        [(stats.account, *estimate, to_json(stats)) for stats, estimate in accounts],
    )


def leaderboard(db: sqlite3.Connection, prefix: str, limit: int) -> list[Stats]:
    rows = db.execute(
        """SELECT totals FROM accounts WHERE substr(account, 1, ?) = ?
        ORDER BY mu DESC, account LIMIT ?""",
        (len(prefix), prefix, min(max(limit, 0), LARGEST_INTEGER)),
    )
    return list(map(Names(db).in_stats, [from_json(row["totals"], Stats) for row in rows]))


def count(db: sqlite3.Connection, game_id: int, saved: SavedGame, game: ScriptedGame) -> Verdict:
    """A guest has no totals and moves no rating: anybody can be any number of guests."""
    view, keys = game.view(None), [*map(account_of, saved.players)]
    claims = claims_in(saved, view)
    outcome = Outcome(saved.players, counted_places(view.places, claims), game, saved.rung)
    before = {
        key: read(db, key) or _newcomer(player)
        for key, player in zip(keys, saved.players, strict=True)
        if not is_guest(key)
    }
    after = {key: old._replace(stats=with_game(old.stats, outcome)) for key, old in before.items()}
    if saved.rated:
        after = _rated(after, outcome, claims)
    ender = ender_of(saved)
    for seat, key in enumerate(keys):
        if key in before and ender not in (None, seat):  # only whoever ended it can lose by it
            gained = after[key].estimate.mu > before[key].estimate.mu
            if not (gained if saved.rated else outcome.places[seat] == 1):
                claims[seat] = "void"
    counted = set(keys) - {key for key, claim in zip(keys, claims, strict=True) if claim == "void"}
    after = {key: after[key] if key in counted else old for key, old in before.items()}
    write(db, after.values())
    if saved.rated:
        new = {key for key, old in before.items() if len(old.stats.trend) < PROBATION}
        seats = zip(keys, outcome.places, claims, strict=True)
        add_game(db, date.today(), [Finisher(*seat, seat[0] in new) for seat in seats])
    moved = {key: (old.stats.rating, after[key].stats.rating) for key, old in before.items()}
    return Verdict(
        game_id,
        tuple(claims),
        tuple(moved.get(key) if saved.rated and key in counted else None for key in keys),
        any(after[key].stats.rungs > old.stats.rungs for key, old in before.items()),
    )


def _newcomer(player: Player) -> Account:
    return Account(Stats(account_of(player), name_of(player), bool(player.level)), Estimate())


def _rated(before: Mapping[str, Account], game: Outcome, claims: list[Claim]) -> dict[str, Account]:
    seats = zip(map(account_of, game.players), game.places, claims, strict=True)
    keys, places, kinds = zip(*(seat for seat in seats if seat[0] in before), strict=True)
    estimates, after = rate(keys, places, {key: old.estimate for key, old in before.items()}), {}
    for key, (stats, old) in before.items():
        new, others = estimates[key], [b.stats for other, b in before.items() if other != key]
        if kinds[keys.index(key)] == "forfeit":  # sharing last place could be a gain
            new = new._replace(mu=min(new.mu, old.mu))
        stats, runs = with_runs(stats, others, new.mu > old.mu)
        new = faded(old, new, runs)
        after[key] = Account(with_rating(stats, new.rating), new)
    return after
