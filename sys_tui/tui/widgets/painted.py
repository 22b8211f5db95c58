"""The base of our widgets: draw on a canvas, and only the lines that changed are repainted."""

from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Size

from sys_tui.terminal.cells import Cell
from sys_tui.terminal.shortcut import CellWidget
from sys_tui.tui.themes import Palette
from sys_tui.tui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from sys_tui.tui.base_app import BaseApp


class Painted(CellWidget):
    ALLOW_SELECT = False

    if TYPE_CHECKING:

        @property
        def app(self) -> "BaseApp": ...  # type: ignore[override]

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._canvas = Canvas(0, 0, "#000000")
        self._painted_for: tuple[Size, Palette] | None = None

    @property
    def palette(self) -> Palette:
        return self.app.palette

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """Call when something that `paint` reads has changed."""
        if self._painted_for != (self.outer_size, self.palette):
            self._painted_for = None
            self.refresh()
            return
        before, changed = self._canvas.rows, {}
        self._paint()
        for y, row in enumerate(self._canvas.rows):
            if row != before[y]:
                changed[y] = before[y] = row
        self._canvas.rows = before  # the garbage collector spends longest on new objects
        if changed:
            self.show_changes(changed)

    def cell_rows(self) -> list[list[Cell]]:
        if self._painted_for != (self.outer_size, self.palette):
            self._paint()
        return self._canvas.rows

    async def on_click(self, event: events.Click) -> None:
        for region, action in reversed(self._canvas.hotspots):
            if region.contains(event.x, event.y):
                event.stop()
                await self.run_action(action)
                return

    def _paint(self) -> None:
        size, palette = self._painted_for = self.outer_size, self.palette
        self._canvas = Canvas(*size, palette.background)
        self.paint(self._canvas)
