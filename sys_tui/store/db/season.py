"""Reads the `season` table: the top of a month, one member's place, and past champions."""

import sqlite3
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from sys_tui.store.db.season_totals import month_of
from sys_tui.store.db.store import Store

LISTED = 10
_OF_MONTH = "month = ? AND account NOT IN (SELECT account FROM members WHERE banned)"
_COLUMNS = "account, name, points, days, from_days, games, from_games"


class Standing(NamedTuple):
    place: int
    """Equal points share a place."""
    account: str
    name: str
    points: int
    days: int
    from_days: int
    games: int
    from_games: int


class Title(NamedTuple):
    month: date
    """Its first day."""
    names: tuple[str, ...]
    """Of the first few, if very many share it."""
    holders: int
    points: int


class Season(NamedTuple):
    today: date
    top: tuple[Standing, ...] = ()
    own: Standing | None = None
    leaders: int = 0
    """How many share the first place."""
    players: int = 0
    titles: tuple[Title, ...] = ()
    """Of earlier months, the latest first."""

    @property
    def listed(self) -> tuple[Standing, ...]:
        """The top, and one's own place however low it is."""
        return (*self.top, self.own) if self.own and self.own not in self.top else self.top


def read_season(store: Store, account: str, today: date) -> Season:
    """Banned members are left out, for as long as they are banned."""
    month = month_of(today)
    with store.transaction(write=False) as db:
        top, own = _best(db, month), None
        query = f"SELECT {_COLUMNS} FROM season JOIN members USING (account) WHERE {_OF_MONTH}"
        if row := db.execute(f"{query} AND account = ?", (month, account)).fetchone():
            own = Standing(1 + _reaching(db, month, row["points"] + 1), *row)
        leaders = _reaching(db, month, top[0].points) if top else 0
        return Season(today, top, own, leaders, _reaching(db, month, 0), tuple(_titles(db, month)))


def _best(db: sqlite3.Connection, month: str) -> tuple[Standing, ...]:
    rows = db.execute(
        f"""SELECT {_COLUMNS} FROM season CROSS JOIN members USING (account)
        WHERE {_OF_MONTH} ORDER BY points DESC, account LIMIT ?""",
        (month, LISTED),
    ).fetchall()
    best = (Standing(1 + sum(r["points"] > row["points"] for r in rows), *row) for row in rows)
    return tuple(sorted(best, key=lambda each: (each.place, each.name.casefold())))


def _reaching(db: sqlite3.Connection, month: str, points: int) -> int:
    """How many have at least these points. The index alone tells that."""
    query = f"SELECT count(*) FROM season WHERE {_OF_MONTH} AND points >= ?"
    return int(db.execute(query, (month, points)).fetchone()[0])


def _titles(db: sqlite3.Connection, month: str) -> Iterator[Title]:
    earlier = "SELECT max(month) FROM season WHERE month < ?"
    while month := db.execute(earlier, (month,)).fetchone()[0]:
        if best := _best(db, month):
            names, points = tuple(each.name for each in best if each.place == 1), best[0].points
            first_day = date.fromisoformat(f"{month}-01")
            yield Title(first_day, names, _reaching(db, month, points), points)
