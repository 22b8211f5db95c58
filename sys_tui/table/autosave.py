"""Keeps one game in the store as it is played, and knows when it cannot."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.saved_game import Note, SavedGame, StoreError
from sys_tui.table.policy import OWN_MACHINE, Policy

if TYPE_CHECKING:
    from sys_tui.store.db.store import Store

PATIENCE_SECONDS = 3.0


class Autosave:
    def __init__(
        self,
        database: DatabaseThread,
        policy: Policy = OWN_MACHINE,
        game_id: int | None = None,
        room: dict[str, Any] | None = None,
    ) -> None:
        self.game_id = game_id
        self.problem = ""
        """Why the game is not being saved; empty while it is."""
        self.on_change: Callable[[], None] = lambda: None
        self._database = database
        self._policy, self._room = policy, room
        self._latest: SavedGame | None = None
        # Each write holds the whole game, so only the newest matters, and it mends any gap.
        self._unwritten: deque[tuple[SavedGame, Mapping[int, float] | None]] = deque(maxlen=1)

    async def keep(self, game: SavedGame, over: bool) -> None:
        """Returns once the game is stored; while the store is failing, at once."""
        grades = await asyncio.to_thread(_accuracies, game) if over else None
        writing = self._queue(game, grades)
        if not self.problem and not (await asyncio.wait([writing], timeout=PATIENCE_SECONDS))[0]:
            self._report("the database is not answering")

    def keep_notes(self, notes: tuple[Note, ...]) -> None:
        """Store these now, and not with the next move."""
        if self._latest:
            self._queue(replace(self._latest, notes=notes), None)

    def release(self) -> None:
        """Let another copy of the program resume the game."""
        self.on_change = lambda: None
        self._database.ask(self._release)

    def _queue(
        self, game: SavedGame, grades: Mapping[int, float] | None
    ) -> asyncio.Future[str | None]:
        self._latest = game if grades is None else None
        self._unwritten.append((replace(game, room=self._room), grades))
        writing = self._database.ask(self._write)
        writing.add_done_callback(self._written)
        return writing

    def _write(self, store: Store) -> str | None:
        if not self._unwritten:
            return None
        game, grades = self._unwritten.pop()
        game = replace(game, id=self.game_id)
        try:
            self.game_id = store.save(game) if grades is None else store.finish(game, grades)
        except StoreError as error:
            return self._policy.explain(error)
        return ""

    def _release(self, store: Store) -> None:
        if self.game_id is not None:
            with suppress(StoreError):  # the hold ends with the process in any case
                store.release(self.game_id)

    def _written(self, writing: asyncio.Future[str | None]) -> None:
        if not writing.cancelled() and (problem := writing.result()) is not None:
            self._report(problem)

    def _report(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self.on_change()


def _accuracies(game: SavedGame) -> dict[int, float]:
    from sys_tui.table.reviews import accuracies  # here, to be off the start-up path

    return accuracies(game)
