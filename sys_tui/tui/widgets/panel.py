"""A titled box of lines that scrolls by keys, wheel and clicks."""

from functools import lru_cache

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.geometry import Region

from sys_tui.tui.widgets.canvas import Canvas, fit
from sys_tui.tui.widgets.painted import Painted

SCROLL_KEYS = {
    "up": "step(-1)",
    "down": "step(1)",
    "pageup": "page(-1)",
    "pagedown": "page(1)",
    "home": "step(-1000000)",
    "end": "step(1000000)",
}


@lru_cache(maxsize=32)
def _border(width: int, height: int, color: str, paper: str) -> Canvas:
    canvas = Canvas(width, height, paper)
    canvas.box(Region(0, 0, width, height), color)
    return canvas


class Panel(Painted, can_focus=True):
    """Only the lines in sight are ever drawn, so a long list costs no more than a short one."""

    BINDINGS = [Binding(key, action, show=False) for key, action in SCROLL_KEYS.items()]

    def __init__(self, title: str, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.title = title
        self.caption = ""
        """Written in the bottom border."""
        self.top = 0

    @property
    def line_count(self) -> int:
        raise NotImplementedError

    def paint_line(self, canvas: Canvas, index: int, area: Region) -> None:
        raise NotImplementedError

    @property
    def rows(self) -> int:
        return max(1, self.outer_size.height - 2)

    @property
    def last_top(self) -> int:
        return max(0, self.line_count - self.rows)

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        self.top = min(self.top, self.last_top)
        edge = palette.accent if self.has_focus and self.shows_focus else palette.line
        canvas.stamp(_border(canvas.width, canvas.height, edge, palette.background))
        if self.title:
            canvas.text(2, 0, f" {fit(self.title, canvas.width - 6)} ", palette.text, bold=True)
        if self.caption:
            caption = f" {fit(self.caption, canvas.width - 6)} "
            canvas.text(
                canvas.width - 2 - cell_len(caption), canvas.height - 1, caption, palette.muted
            )
        for y, index in enumerate(range(self.top, self.line_count)[: self.rows], 1):
            self.paint_line(canvas, index, Region(2, y, canvas.width - 4, 1))
        if self.last_top:
            self._paint_scrollbar(canvas)

    @property
    def shows_focus(self) -> bool:
        return len(self.screen.focus_chain) > 1

    def scroll_by(self, lines: int) -> None:
        self.top = max(0, min(self.last_top, self.top + lines))
        self.redraw()

    def action_step(self, lines: int) -> None:
        self.scroll_by(lines)

    def action_page(self, pages: int) -> None:
        self.action_step(pages * max(1, self.rows - 1))

    def action_scroll_page(self, pages: int) -> None:
        self.scroll_by(pages * max(1, self.rows - 1))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.scroll_by(-3)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.scroll_by(3)

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def _paint_scrollbar(self, canvas: Canvas) -> None:
        x, color = canvas.width - 1, self.palette.muted
        thumb = 2 + max(0, self.rows - 3) * self.top // self.last_top
        canvas.hotspots.append((Region(x, 1, 1, thumb - 1), "scroll_page(-1)"))
        canvas.hotspots.append((Region(x, thumb + 1, 1, self.rows - thumb), "scroll_page(1)"))
        if self.rows > 2:
            canvas.text(x, thumb, "█", color)
        if self.top:
            canvas.text(x, 1, "▲", color)
        if self.top < self.last_top:
            canvas.text(x, self.rows, "▼", color)
