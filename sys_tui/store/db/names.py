"""What members and bots are called now. A game or a total holds the name that they had then."""

import sqlite3
from dataclasses import replace
from functools import cached_property

from sys_tui.engine.players import Player, bot_label, is_bot_file
from sys_tui.store.db.summaries import Stats


class Names(dict[str | None, str | None]):
    def __init__(self, db: sqlite3.Connection) -> None:
        super().__init__({None: None})
        self._db = db

    def __missing__(self, account: str) -> str | None:
        if account.startswith("bot:") and is_bot_file(bot := account.removeprefix("bot:")):
            return self.setdefault(account, bot_label(bot, self._bots))
        row = self._db.execute("SELECT name FROM members WHERE account = ?", (account,)).fetchone()
        return self.setdefault(account, row and row["name"])

    @cached_property
    def _bots(self) -> list[str]:
        rows = self._db.execute("SELECT account FROM accounts WHERE account GLOB 'bot:*'")
        return [row["account"].removeprefix("bot:") for row in rows]

    def in_players(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """As they were, if a new name is that of another player in the game."""
        now = tuple(replace(each, name=self[each.account] or each.name) for each in players)
        return now if len({each.name.casefold() for each in now}) == len(now) else players

    def in_stats(self, stats: Stats) -> Stats:
        records = {key: r._replace(name=self[key] or r.name) for key, r in stats.records.items()}
        return replace(stats, name=self[stats.account] or stats.name, records=records)
