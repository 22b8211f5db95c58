"""A game in progress, from one seat."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual import events
from textual.message import Message

from sys_tui.engine.events import Move
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.frame import Frame
from sys_tui.table.seat import Seat
from sys_tui.tui.keys import bind
from sys_tui.tui.press_guard import CLICK
from sys_tui.tui.screens.dialogs import Confirm
from sys_tui.tui.screens.felt_screen import FeltScreen
from sys_tui.tui.widgets.buttons import Button
from sys_tui.words.narration import Line
from sys_tui.words.prompts import prompt_for
from sys_tui.words.rulebook import rules_name

if TYPE_CHECKING:
    from sys_tui.ai.coach import Advice

_SCROLL_KEYS = ("up", "down", "pageup", "pagedown", "home", "end")


class TableScreen(FeltScreen):
    BINDINGS = [
        bind("stand", "Stand"),
        bind("change", "Change"),
        bind("go_on", "Go on"),
        bind("skip_to_end", "Skip to end"),
        bind("coach", "Coach"),
        *FeltScreen.LAST_BINDINGS,
    ]
    AFTER_LEAVING = "It is saved: you can resume it later."

    @dataclass
    class Finished(Message):
        frame: Frame
        game: SavedGame

    class Left(Message):
        pass

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat

    def on_mount(self) -> None:
        self.run_worker(self.follow_table())

    def on_unmount(self) -> None:
        self.seat.leave()

    async def follow_table(self) -> None:
        async for frame in self.seat.frames():
            self.frame = frame

    def watch_frame(self, old: Frame | None, frame: Frame | None) -> None:
        if frame is None:
            return
        super().watch_frame(old, frame)
        self.show_title(frame)
        self.prompt.line = self.prompt_line(frame)
        self.buttons.show(*self.buttons_for(frame))
        if old is None or old.can_skip != frame.can_skip:
            self.refresh_bindings()
        if old is None or _question(old) != _question(frame):
            self.shown_at = None
            self.call_after_refresh(self._mark_shown, _question(frame))
        self._finish_if_over()

    def on_resize(self) -> None:
        if self.frame:
            self.buttons.show(*self.buttons_for(self.frame))

    def show_title(self, frame: Frame) -> None:
        self.show_round(frame, rules_name(frame.view.rules))

    def show_round(self, frame: Frame, subject: str, clock: str = "") -> None:
        warning = frame.unsaved and f"Not being saved: {frame.unsaved}"
        self.title_bar.show(subject, f"{clock}Round {frame.view.round}", warning)

    def prompt_line(self, frame: Frame) -> Line:
        return prompt_for(frame)

    async def advice(self, remembers: bool) -> Advice:
        return await self.seat.advice(remembers)

    def _mark_shown(self, question: object) -> None:
        if self.frame and _question(self.frame) == question:
            self.shown_at = self.app.guard.clock()

    def buttons_for(self, frame: Frame) -> list[Button]:
        if frame.handover is not None:
            return [Button("Show my card", "show_card")]
        if frame.can_skip:
            return [Button("Skip to end", "skip_to_end")]
        if not self.seat.numbers:
            return []
        asked = frame.decision is not None
        moves = [
            Button(move.name.capitalize(), f"answer({move.value!r}, {frame.decision})", asked)
            for move in Move
        ]
        # A narrow key bar has no room for the coach.
        return moves + [Button("Coach", "coach", asked, quiet=True)] * self.has_class("-narrow")

    def on_screen_resume(self) -> None:
        self._finish_if_over()

    def _finish_if_over(self) -> None:
        if self.frame and self.frame.finished and self.is_active:
            self.finish(self.frame)

    def finish(self, frame: Frame) -> None:
        self.post_message(self.Finished(frame, self.seat.finished_game()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        can_skip = bool(self.frame and self.frame.can_skip)
        if action in ("stand", "change", "coach"):
            return bool(self.seat.numbers) and not can_skip
        return can_skip if action == "skip_to_end" else True

    def on_key(self, event: events.Key) -> None:
        if event.key not in _SCROLL_KEYS and event.key not in self.active_bindings:
            self._hurry()

    def on_click(self, event: events.Click) -> None:
        if event.widget in (self.felt, self.prompt, self.buttons):
            self.app.guard.note(CLICK)
            self._hurry()

    def action_stand(self) -> None:
        self._press(Move.STAND)

    def action_change(self) -> None:
        self._press(Move.CHANGE)

    def _press(self, move: Move) -> None:
        if self.frame and self.frame.decision is not None:
            self.guarded(move.name, f"answer({move.value!r}, {self.frame.decision})")
        else:
            self.app.guard.note(move.name)
            self.felt.skip_motion()

    def action_answer(self, code: str, decision: int) -> None:
        self.seat.submit(Move(code), decision)

    def action_go_on(self) -> None:
        if self.frame and self.frame.handover is not None:
            self.guarded("go_on", "show_card")
        else:
            self.app.guard.note("go_on")
            self._hurry()

    def _hurry(self) -> None:
        self.felt.skip_motion()
        self.seat.hurry()

    def action_show_card(self) -> None:
        self.seat.take_keyboard()

    def action_skip_to_end(self) -> None:
        self.seat.skip_to_end()

    def action_leave(self) -> None:
        def leave(confirmed: bool | None) -> None:
            if confirmed:
                self.post_message(self.Left())

        if self.seat.numbers:
            after = "It is not saved." if self.frame and self.frame.unsaved else self.AFTER_LEAVING
            self.app.push_screen(Confirm(f"Leave this game? {after}", "Leave", "Stay"), leave)
        else:
            leave(True)


def _question(frame: Frame) -> tuple[int | None, int | None, bool]:
    """What a press would answer."""
    return frame.decision, frame.handover, frame.can_skip
