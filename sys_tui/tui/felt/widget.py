"""The felt as a widget: it draws the bound frame, and plays the motion of its latest event."""

from time import monotonic

from textual.reactive import var

from sys_tui.presenter.pages import Bubble
from sys_tui.table.frame import Frame
from sys_tui.tui.felt.backdrop import backdrop
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.canvas_widget import CanvasWidget
from sys_tui.tui.felt.frame_budget import FRAME_BUDGET
from sys_tui.tui.felt.motion import timing
from sys_tui.tui.felt.scene import Scene


class Felt(CanvasWidget):
    frame: var[Frame | None] = var(None)
    bubbles: var[tuple[Bubble, ...]] = var(())
    rule_to_learn = var("")

    def __init__(self) -> None:
        super().__init__()
        self._bottom_seat = 0
        self._started = self._seconds = 0.0

    def watch_frame(self, old: Frame | None, new: Frame | None) -> None:
        if new is None:
            return
        if new.view.seat is not None:
            self._bottom_seat = new.view.seat
        if old is None or _step(old) != _step(new):
            FRAME_BUDGET.stop(self)
            delay, self._seconds = timing(new)
            if self._seconds:
                self._started = monotonic() + delay
                FRAME_BUDGET.start(self, self._tick)
        self.redraw()

    def watch_bubbles(self) -> None:
        self.redraw()

    def watch_rule_to_learn(self) -> None:
        self.redraw()

    def on_unmount(self) -> None:
        FRAME_BUDGET.stop(self)

    def skip_motion(self) -> None:
        if self in FRAME_BUDGET:
            FRAME_BUDGET.stop(self)
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        half_blocks = self.has_half_blocks
        if self.frame is None:
            canvas.stamp(backdrop(self.size, self.palette, True, half_blocks))
        else:
            moved = max(0.0, monotonic() - self._started)
            progress = moved / self._seconds if self in FRAME_BUDGET else 1.0
            scene = Scene(canvas, self.frame, self.palette, self._bottom_seat, progress)
            scene.draw(half_blocks, self.bubbles, self.rule_to_learn)

    def _tick(self) -> None:
        moved = monotonic() - self._started
        if moved >= self._seconds:
            FRAME_BUDGET.stop(self)
        if moved > 0:
            self.redraw()


def _step(frame: Frame) -> object:
    return len(frame.view.events), frame.beat.turning, frame.beat.announces_stakes
