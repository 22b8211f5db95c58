"""The Line API, for the few widgets that change at every event of a game."""

from typing import NamedTuple

from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from sys_tui.terminal.app import LinkedApp
from sys_tui.terminal.cells import Cell, to_segments
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.themes import Palette, palette_of


class Look(NamedTuple):
    size: Size
    palette: Palette
    half_blocks: bool


class CanvasWidget(Widget):
    """It takes no CSS border, padding or tint."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[Cell]] = []
        self._painted_for: Look | None = None

    def paint(self, look: Look) -> Canvas:
        raise NotImplementedError

    def redraw(self) -> None:
        """Call when something that `paint` reads has changed."""
        if not (look := self._painted_for):
            self.refresh()
            return
        rows, app = self.paint(look).rows, self.app
        changed = [y for y, row in enumerate(rows) if row != self._rows[y]]
        for y in changed:  # the garbage collector spends longest on new objects
            self._rows[y] = rows[y]
        if (
            changed
            and isinstance(app, LinkedApp)
            and app.terminal
            and (place := app.shortcut_to(self))
            and place.size == look.size
        ):
            app.terminal.paint([(place.x, place.y + y, rows[y]) for y in changed])
        elif changed:
            self.refresh(*(Region(0, y, look.size.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual calls this after any change of size or theme."""
        half_blocks = not (isinstance(app := self.app, LinkedApp) and app.abilities.ascii)
        if self._painted_for != (look := Look(self.outer_size, palette_of(self), half_blocks)):
            self._rows, self._painted_for = self.paint(look).rows, look
        lines = (self._rows[y] if y < len(self._rows) else [] for y in crop.line_range)
        return [Strip(to_segments(line)).crop_extend(crop.x, crop.right, None) for line in lines]
