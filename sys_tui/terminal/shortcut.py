"""Widgets and screens that hand their cells straight to the driver.

Textual's compositor costs more than drawing a table does, and waits for its next frame. It still
lays everything out, and it paints whatever is not a plain page of these widgets, such as a dialog.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar

from textual import events
from textual.containers import Container
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from sys_tui.terminal.cells import Cell, cells_of, to_segments

if TYPE_CHECKING:
    from sys_tui.terminal.app import LinkedApp

Result = TypeVar("Result")


class CellWidget(Widget):
    """It takes no CSS border, padding or tint, and nothing on its own screen may overlap it."""

    if TYPE_CHECKING:

        @property
        def app(self) -> "LinkedApp": ...  # type: ignore[override]

    def cell_rows(self) -> list[list[Cell]]:
        raise NotImplementedError

    def show_changes(self, rows: Mapping[int, list[Cell]]) -> None:
        app = self.app
        driver = app.open_driver
        place = driver and app.screen._compositor.visible_widgets.get(self)
        if driver and place and _is_whole(self, *place):
            driver.paint((place[0].x, place[0].y + y, row) for y, row in rows.items())
        else:
            self.refresh(*(Region(0, y, self.outer_size.width, 1) for y in rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        rows = self.cell_rows()
        lines = (rows[y] if y < len(rows) else [] for y in crop.line_range)
        return [Strip(to_segments(line)).crop_extend(crop.x, crop.right, None) for line in lines]


class CellScreen(Screen[Result]):
    if TYPE_CHECKING:

        @property
        def app(self) -> "LinkedApp": ...  # type: ignore[override]

    def __init__(self) -> None:
        super().__init__()
        # Textual would style and lay out a new screen once without these classes, then again.
        axes = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for length, breakpoints in zip(self.app.size, axes, strict=True):
            self.add_class(*self._get_breakpoint_classes(length, breakpoints or []), update=False)

    def _on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= self.stack_updates > 0  # a new screen has just been styled

    def _compositor_refresh(self) -> None:
        driver = self.app.open_driver
        widgets = self._plain_page() if driver else None
        if not (driver and widgets):
            super()._compositor_refresh()
            return
        blank = cells_of(" ", self.rich_style) * self.outer_size.width
        driver.paint((0, y, blank) for y in range(self.outer_size.height))
        for widget, (left, top) in widgets.items():
            driver.paint((left, y, row) for y, row in enumerate(widget.cell_rows(), top))
        self._dirty_widgets.clear()
        self._compositor._dirty_regions.clear()

    def _plain_page(self) -> dict[CellWidget, Offset] | None:
        """Where each widget lies, if the terminal shows this screen and only whole CellWidgets."""
        if self.is_modal or not self.is_active:
            return None
        widgets = {}
        for widget, (region, clip) in self._compositor.visible_widgets.items():
            if isinstance(widget, CellWidget) and _is_whole(widget, region, clip):
                widgets[widget] = region.offset
            elif not isinstance(widget, Screen | Container):
                return None
        return widgets


def _is_whole(widget: Widget, region: Region, clip: Region) -> bool:
    return clip.contains_region(region) and region.size == widget.outer_size
