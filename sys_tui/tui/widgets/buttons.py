"""A row of buttons as one widget."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message

from sys_tui.tui.press_guard import CLICK
from sys_tui.tui.widgets.canvas import Canvas, middle
from sys_tui.tui.widgets.painted import Painted


class Button(NamedTuple):
    label: str
    action: str
    """The screen's action that it runs."""
    enabled: bool = True
    quiet: bool = False
    """In a row that takes no focus, every button is lit but these."""


class Buttons(Painted, can_focus=True):
    """Boxed when three lines high, and flat, over as many lines as it has, when lower."""

    BINDINGS = [
        Binding("enter,space", "press", show=False),
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    @dataclass
    class Pressed(Message):
        action: str
        source: str

    def __init__(self, *buttons: Button, focusable: bool = True) -> None:
        super().__init__()
        self.can_focus = focusable
        self._buttons: Sequence[Button] = buttons
        self._cursor = 0

    def show(self, *buttons: Button) -> None:
        if buttons != self._buttons:
            self._buttons = buttons
            self._cursor = max(0, min(self._cursor, len(buttons) - 1))
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        numbered = list(enumerate(self._buttons))
        needed = sum(len(button.label) + 3 for button in self._buttons)
        if canvas.height >= 3 and needed <= canvas.width:
            self._paint_row(canvas, numbered, (canvas.height - 3) // 2, 3)
        elif needed <= canvas.width or canvas.height == 1:
            self._paint_row(canvas, numbered, canvas.height // 2, 1)
        else:
            half = (len(numbered) + 1) // 2
            self._paint_row(canvas, numbered[:half], 0, 1)
            self._paint_row(canvas, numbered[half:], canvas.height - 1, 1)

    def _paint_row(
        self, canvas: Canvas, row: list[tuple[int, Button]], y: int, height: int
    ) -> None:
        labels = [len(button.label) for _, button in row]
        for least, padding, gap in ((14, 6, 2), (12, 4, 1), (0, 4, 1), (0, 2, 1), (0, 2, 0)):
            widths = [max(least, label + padding) for label in labels]
            if sum(widths) + gap * (len(row) - 1) <= canvas.width:
                break
        x = (canvas.width - sum(widths) - gap * (len(row) - 1)) // 2
        for (index, button), width in zip(row, widths, strict=True):
            self._paint_button(canvas, index, button, Region(x, y, width, height))
            x += width + gap

    def _paint_button(self, canvas: Canvas, index: int, button: Button, area: Region) -> None:
        palette = self.palette
        chosen = self.has_focus and index == self._cursor if self.can_focus else not button.quiet
        lit = button.enabled and chosen
        edge = palette.accent if lit else palette.line
        y, inner = area.y + area.height // 2, area.width - 2
        if area.height > 1:
            canvas.box(area, edge)
        else:
            canvas.text(area.x, y, f"[{' ' * inner}]", edge)
        if lit:
            canvas.text(
                area.x + 1, y, middle(button.label, inner), palette.on_accent, edge, bold=True
            )
        else:
            color = palette.text if button.enabled else palette.line
            canvas.text(area.x + 1, y, middle(button.label, inner), color)
        if button.enabled:
            canvas.hotspots.append((area, f"click({index})"))

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % max(1, len(self._buttons))
        self.redraw()

    def action_press(self) -> None:
        self._press(self._cursor, "go_on")

    def action_click(self, index: int) -> None:
        self.action_move(index - self._cursor)
        self._press(index, CLICK)

    def _press(self, index: int, source: str) -> None:
        if index < len(self._buttons) and self._buttons[index].enabled:
            self.post_message(self.Pressed(self._buttons[index].action, source))
