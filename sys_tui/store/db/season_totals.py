"""Keeps each month's points up to date, inside the transaction that stores a game or an answer."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sys_tui.store.saved_game import Claim
from sys_tui.store.season_rule import FIRST_POINTS, Rivalry, daily_points, game_points, takes_part


class Finisher(NamedTuple):
    account: str
    place: int
    claim: Claim
    is_newcomer: bool


def month_of(day: date) -> str:
    return day.isoformat()[:7]


def add_game(db: sqlite3.Connection, day: date, finishers: Sequence[Finisher]) -> None:
    """Give each rated game once. A forfeit costs its maker, and earns the others nothing."""
    month, members = month_of(day), [each for each in finishers if takes_part(each.account)]
    stayed = [each for each in members if each.claim == "own"]
    for me in members:
        rivals = [each for each in stayed if each is not me]
        if me.claim == "void" or not rivals:
            continue
        db.executemany(
            """INSERT INTO season_rivals VALUES (?, ?, ?, ?, 1, ?)
            ON CONFLICT (month, account, rival) DO UPDATE
            SET lead = lead + excluded.lead, games = games + 1, newcomer = excluded.newcomer""",
            [(month, me.account, it.account, _lead(me, it), it.is_newcomer) for it in rivals],
        )
        query = "SELECT lead, games, newcomer FROM season_rivals WHERE month = ? AND account = ?"
        points = game_points([Rivalry(*row) for row in db.execute(query, (month, me.account))])
        _update(db, month, me.account, "games = games + 1, from_games = ?", points)


def count_days(db: sqlite3.Connection, day: date, account: str) -> None:
    """It adds up that month's stored answers afresh, so doing it again changes nothing."""
    month = month_of(day)
    rows = db.execute(
        """SELECT marks FROM daily
        WHERE account = ? AND day BETWEEN ? AND ? AND on_the_day AND marks != ''""",
        (account, f"{month}-01", f"{month}-31"),
    )
    if (days := [marks for (marks,) in rows]) and takes_part(account):
        _update(db, month, account, "days = ?, from_days = ?", len(days), daily_points(days))


def _lead(me: Finisher, rival: Finisher) -> int:
    return -1 if me.claim == "forfeit" else (me.place < rival.place) - (me.place > rival.place)


def _update(db: sqlite3.Connection, month: str, account: str, change: str, *values: int) -> None:
    key, this = (month, account), "month = ? AND account = ?"
    db.execute("INSERT OR IGNORE INTO season (month, account) VALUES (?, ?)", key)
    db.execute(f"UPDATE season SET {change} WHERE {this}", (*values, *key))
    total = f"UPDATE season SET points = ? + from_days + from_games WHERE {this}"
    db.execute(total, (FIRST_POINTS, *key))
