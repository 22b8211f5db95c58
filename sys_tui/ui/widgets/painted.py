"""The base of our widgets: draw on a canvas, and only the lines that changed are repainted."""

from typing import TYPE_CHECKING

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from sys_tui.ui.themes import Palette
from sys_tui.ui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from sys_tui.ui.base_app import BaseApp


class Painted(Widget):
    ALLOW_SELECT = False

    if TYPE_CHECKING:

        @property
        def app(self) -> "BaseApp": ...  # type: ignore[override]

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        # Not strips: each of those carries a kilobyte of caches.
        self._lines: list[list[Segment]] = []
        self._fingerprints: list[int] = []
        self._hotspots: list[tuple[Region, str]] = []
        self._painted_for: tuple[Size, Palette] | None = None

    @property
    def palette(self) -> Palette:
        return self.app.palette

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """Call when something that `paint` reads has changed."""
        if self._painted_for and self._painted_for == (self.size, self.palette):
            if changed := self._paint(self.size):
                self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))
        else:
            self._painted_for = None
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.size
        if self._painted_for != (size, self.palette):
            self._painted_for = size, self.palette
            self._lines = [[]] * size.height
            self._fingerprints = [0] * size.height
            self._paint(size)
        # These widgets have no CSS borders, padding or tints for Textual to add.
        strips = [self.render_line(y) for y in crop.line_range]
        if crop.width == size.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        width = self._painted_for[0].width if self._painted_for else 0
        return Strip(self._lines[y], width) if y < len(self._lines) else Strip.blank(width)

    async def on_click(self, event: events.Click) -> None:
        for region, action in reversed(self._hotspots):
            if region.contains(event.x, event.y):
                event.stop()
                await self.run_action(action)
                return

    def _paint(self, size: Size) -> list[int]:
        canvas = Canvas(*size, self.palette.background)
        self.paint(canvas)
        self._hotspots = canvas.hotspots
        changed = []
        for y in range(size.height):
            if (fingerprint := canvas.fingerprint(y)) != self._fingerprints[y]:
                self._fingerprints[y], self._lines[y] = fingerprint, canvas.segments(y)
                changed.append(y)
        return changed
