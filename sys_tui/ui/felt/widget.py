"""The felt as a widget: it draws the bound frame, and plays the motion of its latest event."""

from time import monotonic

from textual.reactive import var
from textual.timer import Timer

from sys_tui.host.frame import Frame
from sys_tui.ui.felt.backdrop import backdrop
from sys_tui.ui.felt.motion import moves
from sys_tui.ui.felt.scene import Scene
from sys_tui.ui.widgets.canvas import Canvas
from sys_tui.ui.widgets.painted import Painted

FRAMES_A_SECOND = 24
_LONGEST_MOTION = 1.0
_MOVING_SHARE = 0.65
"""Motion ends well before the table moves on, so that its result can be seen at rest."""


class Felt(Painted):
    frame: var[Frame | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._bottom_seat = 0
        self._started = self._seconds = 0.0
        self._timer: Timer | None = None

    def watch_frame(self, old: Frame | None, new: Frame | None) -> None:
        if new is None:
            return
        if new.view.seat is not None:
            self._bottom_seat = new.view.seat
        if old is None or len(old.view.events) != len(new.view.events):
            self._stop()
            if new.seconds and moves(new.view.events[-1]):
                self._started = monotonic()
                self._seconds = min(_LONGEST_MOTION, new.seconds * _MOVING_SHARE)
                self._timer = self.set_interval(1 / FRAMES_A_SECOND, self._tick)
        self.redraw()

    def skip_motion(self) -> None:
        if self._timer:
            self._stop()
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        half_blocks = not self.app.abilities.ascii
        if self.frame is None:
            canvas.copy_from(backdrop(self.size, self.palette, True, half_blocks))
        else:
            progress = (monotonic() - self._started) / self._seconds if self._timer else 1.0
            scene = Scene(canvas, self.frame, self.palette, self._bottom_seat, progress)
            scene.draw(half_blocks)

    def _tick(self) -> None:
        if monotonic() - self._started >= self._seconds:
            self._stop()
        self.redraw()

    def _stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None
