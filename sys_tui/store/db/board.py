"""The `board` table: what has been said in the card room's lobby."""

import secrets
import time
from collections.abc import Iterable
from typing import NamedTuple

from sys_tui.store.db.store import Store

DAYS_KEPT, MOST_LINES = 30, 500


class Post(NamedTuple):
    id: str
    at: float
    account: str
    """Empty for the room's owner."""
    name: str
    text: str


def new_post(text: str, account: str = "", name: str = "") -> Post:
    return Post(secrets.token_hex(8), time.time(), account, name, text)


def oldest_kept() -> float:
    return time.time() - DAYS_KEPT * 24 * 3600


def add_posts(store: Store, posts: Iterable[Post]) -> None:
    """Giving one again changes nothing. The oldest make space."""
    with store.transaction() as db:
        db.executemany("INSERT OR IGNORE INTO board VALUES (?, ?, ?, ?, ?)", posts)
        db.execute(
            """DELETE FROM board WHERE at < ?
            OR rowid NOT IN (SELECT rowid FROM board ORDER BY rowid DESC LIMIT ?)""",
            (oldest_kept(), MOST_LINES),
        )


def load_posts(store: Store) -> list[Post]:
    with store.transaction(write=False) as db:
        query = "SELECT * FROM board WHERE at >= ? ORDER BY rowid"
        return [Post(*row) for row in db.execute(query, (oldest_kept(),))]
