"""One screen's place at a table: frames come down it, and moves go up."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from sys_tui.engine.events import Move
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.coach import ask_coach
from sys_tui.table.frame import Frame

if TYPE_CHECKING:
    from sys_tui.ai.coach import Advice
    from sys_tui.table.live_game import LiveGame


class TableFailed(Exception):
    """The game loop crashed."""


class Seat:
    """`numbers` are the seats played from this screen: none for a spectator, usually one, or
    several for people who share a keyboard."""

    def __init__(self, table: LiveGame, numbers: tuple[int, ...]) -> None:
        self._table = table
        self.numbers = numbers
        self.hurrying = False
        self._holder: tuple[int, int] | None = None
        self._news = asyncio.Event()

    async def frames(self) -> AsyncIterator[Frame]:
        """The latest frame, whenever there is news. A slow reader skips frames and never lags."""
        while True:
            await self._news.wait()
            self._news.clear()
            if self._table.failure:
                raise TableFailed from self._table.failure
            yield self._frame()

    def notify(self) -> None:
        self._news.set()

    def submit(self, move: Move, decision: int) -> None:
        """Answer the decision with that number. An answer to any other is dropped."""
        if decision == self._frame().decision:
            self._table.answer(move)

    async def advice(self, remembers: bool) -> Advice:
        """Raises ValueError with the reason why the coach is silent."""
        if not self._table.setup.allows_coach:
            raise ValueError("the coach is off in a rated game between people")
        return await ask_coach(self._frame().view, remembers)

    def hurry(self) -> None:
        """Ask to skip ahead to the next decision or result."""
        self.hurrying = True
        self._table.check_hurry()

    def skip_to_end(self) -> None:
        if self._frame().can_skip:
            self._table.set_speed("instant")

    def take_keyboard(self) -> None:
        frame = self._frame()
        if frame.handover is not None:
            self._holder = frame.handover, frame.view.round
            self.notify()

    def finished_game(self) -> SavedGame:
        return self._table.finished_game()

    def leave(self) -> None:
        self._table.remove(self)

    def _frame(self) -> Frame:
        table = self._table
        viewer = self._viewer()
        view = table.view(viewer)
        asked = table.awaited in self.numbers
        return Frame(
            view,
            table.setup.players,
            seconds=table.dwelling,
            decision=len(view.events) if asked and viewer == table.awaited else None,
            handover=table.awaited if asked and viewer != table.awaited else None,
            can_skip=bool(self.numbers) and table.only_bots_left,
            finished=table.finished,
            deadline=table.clock.deadline if table.clock else None,
            away=frozenset(table.setup.people) - table.present,
            notes=table.notes,
            unsaved=table.autosave.problem if table.autosave else "",
        )

    def _viewer(self) -> int | None:
        """Whose cards this screen shows. On a shared one: nobody's, until they take it."""
        if len(self.numbers) <= 1:
            return next(iter(self.numbers), None)
        public = self._table.view(None)
        still_in = [number for number in self.numbers if number in public.order]
        if len(still_in) == 1:
            return still_in[0]
        if self._holder is None:
            return None
        holder, round_taken = self._holder
        # The hand-over falls due as soon as another of these people has been asked.
        awaited = self._table.awaited
        if round_taken != public.round or (awaited in self.numbers and awaited != holder):
            return None
        return holder
