"""A panel with a cursor."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message

from sys_tui.tui.widgets.canvas import Canvas
from sys_tui.tui.widgets.panel import Panel


class Menu(Panel):
    @dataclass
    class Highlighted(Message):
        menu: "Menu"

    @dataclass
    class Chosen(Message):
        menu: "Menu"

    def __init__(self, title: str, *, id: str | None = None) -> None:
        super().__init__(title, id=id)
        self.cursor = 0

    def paint_row(self, canvas: Canvas, index: int, area: Region, selected: bool) -> None:
        raise NotImplementedError

    def paint_line(self, canvas: Canvas, index: int, area: Region) -> None:
        selected = self.has_focus and index == self.cursor
        if selected:
            canvas.fill(area.grow((0, 1, 0, 1)), self.palette.accent)
        canvas.hotspots.append((area.grow((0, 1, 0, 1)), f"pick({index})"))
        self.paint_row(canvas, index, area, selected)

    def move_to(self, index: int) -> None:
        self.cursor = max(0, min(self.line_count - 1, index))
        self.top = max(min(self.top, self.cursor), self.cursor - self.rows + 1)
        self.redraw()
        self.post_message(self.Highlighted(self))

    def action_pick(self, index: int) -> None:
        self.move_to(index)
        self.post_message(self.Chosen(self))

    def action_step(self, lines: int) -> None:
        """Past either end, the arrow keys move on to the next widget."""
        if lines == -1 and self.cursor == 0:
            self.screen.focus_previous()
        elif lines == 1 and self.cursor >= self.line_count - 1:
            self.screen.focus_next()
        else:
            self.move_to(self.cursor + lines)

    def on_focus(self, _event: events.Focus) -> None:
        self.post_message(self.Highlighted(self))
