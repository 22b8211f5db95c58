"""The Line API, for the few widgets that change at every event of a game."""

from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from sys_tui.terminal.app import LinkedApp
from sys_tui.terminal.cells import Cell, to_segments
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.themes import Palette, palette_of


class CanvasWidget(Widget):
    """It takes no CSS border, padding or tint."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[Cell]] = []
        self._painted_for: tuple[Size, Palette, bool] | None = None

    @property
    def palette(self) -> Palette:
        return palette_of(self)

    @property
    def has_half_blocks(self) -> bool:
        return not (isinstance(app := self.app, LinkedApp) and app.abilities.ascii)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """Call when something that `paint` reads has changed."""
        if not self.is_mounted or self._painted_for != self._look():
            self._painted_for = None
            self.refresh()
            return
        changed = {y: row for y, row in enumerate(self._paint()) if row != self._rows[y]}
        for y, row in changed.items():  # the garbage collector spends longest on new objects
            self._rows[y] = row
        app = self.app
        if isinstance(app, LinkedApp) and app.terminal and (place := app.shortcut_to(self)):
            app.terminal.paint((place.x, place.y + y, row) for y, row in changed.items())
        elif changed:
            self.refresh(*(Region(0, y, self.outer_size.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._painted_for != (look := self._look()):
            self._rows, self._painted_for = self._paint(), look
        lines = (self._rows[y] if y < len(self._rows) else [] for y in crop.line_range)
        return [Strip(to_segments(line)).crop_extend(crop.x, crop.right, None) for line in lines]

    def _look(self) -> tuple[Size, Palette, bool]:
        return self.outer_size, self.palette, self.has_half_blocks

    def _paint(self) -> list[list[Cell]]:
        self.paint(canvas := Canvas(*self.outer_size, self.palette.background))
        return canvas.rows
