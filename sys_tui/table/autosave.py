"""Keeps one game in the store as it is played, and knows when it cannot."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from sys_tui.store.database_thread import DatabaseThread, Write
from sys_tui.store.evening import Evening
from sys_tui.store.saved_game import Note, SavedGame, StoreError
from sys_tui.store.skill import Grades
from sys_tui.table import analysis
from sys_tui.table.policy import OWN_MACHINE, Policy

if TYPE_CHECKING:
    from sys_tui.store.db.store import Store

PATIENCE_SECONDS = 3.0
GRADING_PATIENCE_SECONDS = 1.0


class Autosave:
    def __init__(
        self,
        database: DatabaseThread,
        policy: Policy = OWN_MACHINE,
        game_id: int | None = None,
        room: dict[str, Any] | None = None,
    ) -> None:
        self.game_id = game_id
        self.evening: Evening | None = None
        self.counted = False
        """The game was over, and in the statistics, when it was resumed."""
        self.ratings: Mapping[str, tuple[float, float]] = {}
        """By account: before and after the game, if it moved them."""
        self.problem = ""
        """Why the game is not being saved; empty while it is."""
        self.on_change: Callable[[], None] = lambda: None
        self._database, self._policy, self._room = database, policy, room
        self._loop = asyncio.get_running_loop()
        # Each write holds the whole game, so only the newest matters, and it mends any gap.
        self._latest: SavedGame | None = None
        self._written: SavedGame | None = None
        self._over = self._closed = self._forfeit = False
        self._grading: asyncio.Task[None] | None = None

    async def keep(self, game: SavedGame, over: bool) -> None:
        """Returns once the game is stored; while the store is failing, at once."""
        self._latest, self._over = replace(game, room=self._room, evening=self.evening), over
        writing = self._queue()
        if over and not self.counted:
            self._grading = asyncio.create_task(self._grade(game))
        if not self.problem and not (await asyncio.wait([writing], timeout=PATIENCE_SECONDS))[0]:
            self._report("the database is not answering")

    def keep_notes(self, notes: tuple[Note, ...]) -> None:
        """Store these now, and not with the next move."""
        if self._latest and not self._over:
            self._latest = replace(self._latest, notes=notes, evening=self.evening)
            self._queue()

    def keep_table(self, room: dict[str, Any]) -> None:
        """After this game, which is over."""

        def write(store: Store) -> None:
            if self.game_id is not None:
                store.set_table(self.game_id, room)

        self._database.write((self, "table"), Write("the seats of a match", write))

    async def graded(self) -> None:
        """Give the accuracies a moment to reach the statistics, before anyone looks there."""
        if self._grading:
            await asyncio.wait([self._grading], timeout=GRADING_PATIENCE_SECONDS)

    def close(self, forfeit: bool = False) -> None:
        """Let another copy of the program resume the game; or end it, as a loss for its people."""
        self.on_change = lambda: None
        self._closed, self._forfeit = True, forfeit
        if not self._over or (self.evening and self.evening.games_left > 1):
            self._queue()

    def end_match(self) -> None:
        """After this game, which is over."""
        if match := self.evening and self.evening.match:
            ending = Write("the end of a match", lambda store: store.end_match(match))
            self._database.write((self, "match"), ending)
        self.evening = None

    def _queue(self) -> asyncio.Future[None]:
        what = f"the game at table {self._room['name']!r}" if self._room else "the game"
        what = f"the result of {what}" if self._over else what
        job = partial(self._write, self._latest, self._over)
        return self._database.write(self, Write(what, job, self._tried))

    def _write(self, game: SavedGame | None, over: bool, store: Store) -> None:
        if game and game is not self._written:
            numbered = replace(game, id=self.game_id)
            self.game_id = self._finish(numbered, store) if over else store.save(numbered)
            self._written = game
        if not self._closed or self.game_id is None:
            return
        if not self._forfeit:
            store.release(self.game_id)
        elif not over:
            store.abandon(self.game_id)
        elif game and game.evening and game.evening.match:
            store.end_match(game.evening.match)

    def _finish(self, game: SavedGame, store: Store) -> int:
        with store.transaction():
            before, game_id, after = store.ratings(game), store.finish(game), store.ratings(game)
        self.ratings = {key: (before[key], now) for key, now in after.items() if now != before[key]}
        return game_id

    async def _grade(self, game: SavedGame) -> None:
        found: Mapping[int, Grades] | None = None

        def add(store: Store) -> None:
            if self._written is not self._latest:
                raise StoreError("its result is not saved")
            # If the program is ending, there was no time to work them out in the background.
            grades = analysis.grades_now(game) if found is None else found
            store.add_grades(replace(game, id=self.game_id), grades)

        try:
            found = await analysis.grades(game)
        finally:
            adding = self._database.write((self, "grades"), Write("a game's accuracies", add))
        await adding

    def _tried(self, fault: StoreError | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._report, self._policy.tell(fault) if fault else "")

    def _report(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self.on_change()
