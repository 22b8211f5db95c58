"""Saved games, history and statistics, shared safely by every copy of the program."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from sys_tui.engine.players import account_of
from sys_tui.store.db import games, history
from sys_tui.store.db.accounts import Ledger
from sys_tui.store.db.backups import back_up
from sys_tui.store.db.database import Database
from sys_tui.store.db.faults import explained
from sys_tui.store.db.process_locks import ProcessLocks
from sys_tui.store.db.summaries import GameSummary, Stats
from sys_tui.store.db.totals import with_grades
from sys_tui.store.saved_game import SavedGame, StoreError
from sys_tui.store.skill import Grades

FILE_NAME = "games.sqlite"
_RECORDS_AT_ONCE = 50


class Store:
    """For one thread at a time. Any call may wait for the disk, and fails with a StoreError."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._database = Database(self.path)
        self._locks = ProcessLocks(folder / "holders")

    def exists(self) -> bool:
        """Whether there is a database yet. Any other use creates one."""
        with explained(self.path):
            return self.path.exists()

    def transaction(self, *, write: bool = True) -> AbstractContextManager[sqlite3.Connection]:
        """For a module with tables of its own. This store's calls made inside it join it."""
        return self._database.transaction(write=write)

    def close(self) -> None:
        """Let go of the database, and of every game held."""
        self._locks.leave()
        self._database.close()

    def save(self, game: SavedGame) -> int:
        """Store a game in play, and hold it. Returns its id."""
        with self.transaction() as db:
            if game.id is not None:
                self._check_continues(games.find(db, game.id, "playing"), game)
            return games.write(db, game, self._locks.enrol())

    def finish(self, game: SavedGame) -> int:
        """Store a game that is over, and count it: once, however often its id is given."""
        try:
            played = game.played_out()
        except ValueError as error:
            raise StoreError(f"the game cannot be replayed: {error}") from error
        if not played.over:
            raise StoreError("the game is not over")
        with self.transaction() as db:
            if game.id is not None:
                row = games.find(db, game.id, "playing", "finished")
                if row["state"] == "finished":
                    return game.id
                self._check_continues(row, game)
            goes_on = game.evening and game.evening.games_left > 1
            game_id = games.write(db, game, self._locks.enrol() if goes_on else None)
            games.end(db, game_id, "finished", played.view(None).places)
            if not goes_on:
                games.put_to_rest(db, game_id)
            history.add(db, game_id, map(account_of, game.players))
            (ledger := Ledger(db)).count_finished(game, played)
            ledger.commit()
            return game_id

    def add_grades(self, game: SavedGame, by_seat: Mapping[int, Grades]) -> None:
        """For a game that has been counted."""
        with self.transaction() as db:
            ledger = Ledger(db)
            for seat, grades in by_seat.items():
                add = partial(with_grades, grades=grades, game_id=game.id or 0)
                ledger.amend(account_of(game.players[seat]), add)
            ledger.commit()

    def rename(self, account: str, name: str) -> None:
        with self.transaction() as db:
            (ledger := Ledger(db)).amend(account, lambda stats: replace(stats, name=name))
            ledger.commit()

    def back_up(self, destination: Path) -> None:
        with explained(self.path):
            back_up(self.path, destination)

    def unfinished(self, room: bool) -> list[GameSummary]:
        """The card room's games, or this keyboard's, that could be claimed. Newest first."""
        with self.transaction(write=False) as db:
            rows = games.in_play(db, room)
            rivals = set(filter(self._locks.is_rival, {row["holder"] for row in rows}))
            return [games.to_summary(row) for row in rows if row["holder"] not in rivals]

    def claim(self, game_id: int) -> SavedGame:
        """Hold an unfinished game, so that no other store can play it."""
        with self.transaction() as db:
            row = games.find_resumable(db, game_id)
            self._check_free(row)
            db.execute("UPDATE games SET holder = ? WHERE id = ?", (self._locks.enrol(), game_id))
            games.pass_over_others(db, game := games.to_playable_game(row), game_id)
            return game

    def release(self, game_id: int) -> None:
        """Stop holding a game. Does nothing to one that this store does not hold."""
        if abs(game_id) <= games.LARGEST_INTEGER:
            with self.transaction() as db:
                db.execute(
                    "UPDATE games SET holder = NULL WHERE id = ? AND holder = ?",
                    (game_id, self._locks.enrol()),
                )

    def abandon(self, game_id: int) -> None:
        """End an unfinished game as a loss for every person in it, and its match with it."""
        with self.transaction() as db:
            row = games.find_resumable(db, game_id)
            self._check_free(row)
            games.put_to_rest(db, game_id)
            if row["state"] == "playing":
                game = games.to_playable_game(row)
                games.end(db, game_id, "abandoned")
                (ledger := Ledger(db)).count_as_lost(game, game.played_out(), game.people)
                ledger.commit()

    def set_table(self, game_id: int, room: Mapping[str, Any]) -> None:
        with self.transaction() as db:
            db.execute("UPDATE games SET room = ? WHERE id = ?", (json.dumps(room), game_id))

    def end_match(self, match: str) -> None:
        """One that is between its games."""
        with self.transaction() as db:
            games.end_match(db, match)

    def ratings(self, game: SavedGame) -> dict[str, float]:
        """By account."""
        with self.transaction(write=False) as db:
            ledger = self._standings(db)
            return {account: ledger.rating(account) for account in map(account_of, game.players)}

    def history(self, account: str | None, offset: int, limit: int) -> list[GameSummary]:
        """An account's finished games, or with None everyone's. Newest first."""
        with self.transaction(write=False) as db:
            return history.page(db, _listed_under(account), offset, limit)

    def history_size(self, account: str | None) -> int:
        with self.transaction(write=False) as db:
            return history.size(db, _listed_under(account))

    def finished_game(self, game_id: int) -> SavedGame:
        with self.transaction(write=False) as db:
            return games.to_playable_game(games.find(db, game_id, "finished"))

    def own_game(self, account: str, game_id: int | None) -> SavedGame | None:
        """A finished game that the account played: that one, or with None its latest."""
        with self.transaction(write=False) as db:
            found = history.find(db, account, game_id)
            return None if found is None else self.finished_game(found)

    def records(self) -> Iterator[dict[str, Any]]:
        """The record of every finished game, oldest first."""
        for first in range(1, self.history_size(None) + 1, _RECORDS_AT_ONCE):
            # No transaction stays open while a slow reader takes its time.
            with self.transaction(write=False) as db:
                rows = history.whole_games(db, first, first + _RECORDS_AT_ONCE - 1)
            for row in rows:
                with explained(self.path):
                    record = games.to_record(row)
                yield record

    def stats(self, account: str) -> Stats | None:
        with self.transaction(write=False) as db:
            return self._standings(db).stats(account)

    def leaderboard(self, prefix: str = "", limit: int = 100) -> list[Stats]:
        """The accounts that start with `prefix`, highest rating first."""
        with self.transaction(write=False) as db:
            return self._standings(db).leaderboard(prefix, limit)

    def ranking(self, prefix: str, account: str) -> tuple[Stats, ...]:
        """That leaderboard with the bots in it, and with `account` however low it stands."""
        found = [*self.leaderboard(prefix), *self.leaderboard("bot:"), self.stats(account)]
        by_account = {stats.account: stats for stats in found if stats}
        return tuple(sorted(by_account.values(), key=lambda stats: -stats.rating))

    def _standings(self, db: sqlite3.Connection) -> Ledger:
        """A game that was left for another counts as lost by those who were losing it.

        That is never stored, so finishing the game puts its true result in place.
        """
        ledger = Ledger(db)
        for row in games.passed_over(db):
            saved = games.to_playable_game(row)
            counters = (game := saved.played_out()).view(None).counters
            losing = [seat for seat in saved.people if counters[seat] < max(2, *counters)]
            if not self._locks.is_rival(row["holder"]):
                ledger.count_as_lost(saved, game, losing)
        return ledger

    def _check_free(self, row: sqlite3.Row) -> None:
        if self._locks.is_rival(row["holder"]):
            raise StoreError(f"game {row['id']} is open in another copy of the program")

    def _check_continues(self, row: sqlite3.Row, game: SavedGame) -> None:
        self._check_free(row)
        # While we did not hold it, another store may have made moves that we would wipe out.
        if row["holder"] != self._locks.enrol() and not game.script.moves.startswith(row["moves"]):
            raise StoreError(f"game {row['id']} has gone on in another copy of the program")


def _listed_under(account: str | None) -> str:
    return history.EVERYONE if account is None else account
