"""The felt as a widget: it draws the bound frame, and plays the motion of its latest event."""

from time import monotonic

from textual.reactive import var

from sys_tui.presenter.pages import Bubble
from sys_tui.table.frame import Frame
from sys_tui.tui.felt.backdrop import backdrop
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.canvas_widget import CanvasWidget
from sys_tui.tui.felt.frame_budget import FRAME_BUDGET
from sys_tui.tui.felt.motion import moves
from sys_tui.tui.felt.scene import Scene

_LONGEST_MOTION = 1.0
_MOVING_SHARE = 0.65
"""Motion ends well before the table moves on, so that its result can be seen at rest."""


class Felt(CanvasWidget):
    frame: var[Frame | None] = var(None)
    bubbles: var[tuple[Bubble, ...]] = var(())

    def __init__(self) -> None:
        super().__init__()
        self._bottom_seat = 0
        self._started = self._seconds = 0.0

    def watch_frame(self, old: Frame | None, new: Frame | None) -> None:
        if new is None:
            return
        if new.view.seat is not None:
            self._bottom_seat = new.view.seat
        if old is None or len(old.view.events) != len(new.view.events):
            FRAME_BUDGET.stop(self)
            if new.seconds and moves(new.view.events[-1]):
                self._started = monotonic()
                self._seconds = min(_LONGEST_MOTION, new.seconds * _MOVING_SHARE)
                FRAME_BUDGET.start(self, self._tick)
        self.redraw()

    def watch_bubbles(self) -> None:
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
            progress = (
                (monotonic() - self._started) / self._seconds if self in FRAME_BUDGET else 1.0
            )
            scene = Scene(canvas, self.frame, self.palette, self._bottom_seat, progress)
            scene.draw(half_blocks, self.bubbles)

    def _tick(self) -> None:
        if monotonic() - self._started >= self._seconds:
            FRAME_BUDGET.stop(self)
        self.redraw()
