"""Gives their seasons to the months that were played before schema 4."""

import sqlite3
from collections import Counter
from contextlib import suppress
from datetime import date

from sys_tui.engine.players import Player, account_of
from sys_tui.store.claims import claims_in, ender_of
from sys_tui.store.db.faults import BadRowError
from sys_tui.store.db.games import to_playable_game
from sys_tui.store.db.rows import from_json
from sys_tui.store.db.season_totals import Finisher, add_game, count_days
from sys_tui.store.db.totals import PROBATION
from sys_tui.store.saved_game import Claim

_DAMAGE = BadRowError, ValueError, TypeError, OverflowError
"""A damaged row is passed over, so that it keeps no other from opening."""


def fill(db: sqlite3.Connection) -> None:
    played: Counter[str] = Counter()
    rated = "SELECT * FROM games WHERE state = 'finished' AND rated AND seed IS NULL ORDER BY at"
    for row in db.execute(rated):
        finishers: list[Finisher] = []
        with suppress(*_DAMAGE):
            day, finishers = date.fromtimestamp(row["at"]), _finishers(row, played)
        if finishers:
            add_game(db, day, finishers)
            played.update(each.account for each in finishers)
    months = "SELECT DISTINCT account, substr(day, 1, 7) FROM daily"
    for account, month in db.execute(months).fetchall():
        with suppress(ValueError):
            count_days(db, date.fromisoformat(f"{month}-01"), account)


def _finishers(row: sqlite3.Row, played: Counter[str]) -> list[Finisher]:
    players = from_json(row["players"], tuple[Player, ...])
    if sum(bool(player.account) and not player.is_guest for player in players) < 2:
        return []
    claims: list[Claim] = ["own"] * len(players)
    if row["notes"] != "[]":  # only then need it be played through, which is slow
        saved = to_playable_game(row)
        if ender_of(saved) is not None:  # whom it counted for was not stored
            return []
        claims = claims_in(saved, saved.played_out().view(None))
    places = from_json(row["places"], tuple[int, ...])
    seats = zip(map(account_of, players), places, claims, strict=True)
    return [Finisher(*seat, played[seat[0]] < PROBATION) for seat in seats]
