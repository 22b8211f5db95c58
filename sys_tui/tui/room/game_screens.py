"""The local game's table and results, with what the room adds: talk, a clock and a bell."""

from contextlib import suppress
from math import ceil
from time import monotonic

from textual.app import ComposeResult
from textual.timer import Timer

from sys_tui.table.frame import Frame
from sys_tui.table.seat import Seat, TableFailed
from sys_tui.tui.room.room_page import OPTIONS, TALK, RoomPage
from sys_tui.tui.room.talk import ChatPanel
from sys_tui.tui.screens.results import ResultsScreen
from sys_tui.tui.screens.table import TableScreen
from sys_tui.words.rulebook import rules_name


class RoomTableScreen(RoomPage, TableScreen):
    BINDINGS = [TALK, OPTIONS]
    AFTER_LEAVING = "Your seat is kept. If others play on, a bot moves for you."

    def __init__(self, seat: Seat, table_name: str) -> None:
        super().__init__(seat)
        self._table_name = table_name
        self._tick: Timer | None = None
        self._rung_for: int | None = None

    def compose_side(self) -> ComposeResult:
        yield from super().compose_side()
        yield ChatPanel()

    async def follow_table(self) -> None:
        with suppress(TableFailed):  # the room logs it, and sends everyone to the lobby
            await super().follow_table()

    def room_changed(self) -> None:
        super().room_changed()
        self._update_title()

    def watch_frame(self, old: Frame | None, frame: Frame | None) -> None:
        super().watch_frame(old, frame)
        if frame and frame.decision not in (None, self._rung_for):
            self._rung_for = frame.decision
            if self.visitor.member.preferences.get("bell") != "off":
                self.app.bell()

    def show_title(self, frame: Frame) -> None:
        subject, clock = f"{self._table_name}, {rules_name(frame.view.rules)}", ""
        if not self.seat.numbers:
            subject = f"watching {subject}"
        if self.has_class("-narrow") and (heard := self.visitor.heard):  # the chat is out of sight
            subject = f"{heard[-1].name}: {heard[-1].text}" if heard[-1].name else subject
        if self._tick:
            self._tick.stop()
        if frame.deadline and (left := frame.deadline - monotonic()) > 0:
            clock = f"{ceil(left)}s left · "
            self._tick = self.set_timer(left % 1 + 0.01, self._update_title)
        self.show_round(frame, subject, clock)

    def _update_title(self) -> None:
        if self.frame:
            self.show_title(self.frame)


class RoomResultsScreen(RoomPage, ResultsScreen):
    BINDINGS = [TALK]
    BACK_TO = "Lobby"

    def compose_notices(self) -> ComposeResult:
        yield from super().compose_notices()
        yield ChatPanel()
