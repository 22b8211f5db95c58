"""A menu whose rows are a line of text on the left, and another on the right."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual.binding import Binding
from textual.geometry import Region

from sys_tui.tui.widgets.canvas import Canvas, fit
from sys_tui.tui.widgets.menu import Menu
from sys_tui.tui.widgets.text_panel import tone_ink
from sys_tui.words.narration import Tone

Item = TypeVar("Item")


class Row(NamedTuple):
    left: str
    right: str = ""
    tone: Tone = "plain"


class LazyRows(Sequence[Row], Generic[Item]):
    """Rows that are made only when they come into sight."""

    def __init__(self, items: Sequence[Item], row: Callable[[Item], Row]) -> None:
        self._items, self._row = items, row

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        return self._row(self._items[index])


class Listing(Menu):
    BINDINGS = [Binding("enter,space", "choose", show=False)]

    def __init__(self, title: str, empty: str = "", *, id: str | None = None) -> None:
        super().__init__(title, id=id)
        self._empty = empty
        self._rows: Sequence[Row] = ()

    def show(self, rows: Sequence[Row], empty: str | None = None) -> None:
        self._rows = rows
        self._empty = self._empty if empty is None else empty
        self.cursor = max(0, min(self.cursor, len(rows) - 1))
        self.redraw()

    @property
    def line_count(self) -> int:
        return len(self._rows)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._rows:
            empty = fit(self._empty, canvas.width - 4)
            canvas.centred(canvas.width // 2, canvas.height // 2, empty, self.palette.muted)

    def paint_row(self, canvas: Canvas, index: int, area: Region, selected: bool) -> None:
        left, right, tone = self._rows[index]
        color, bold = tone_ink(tone, self.palette)
        colors = (self.palette.on_accent,) * 2 if selected else (color, self.palette.muted)
        right = fit(right, max(area.width // 2, area.width - cell_len(left) - 2))
        canvas.text(
            area.x, area.y, fit(left, area.width - cell_len(right) - 1), colors[0], bold=bold
        )
        canvas.text(area.right - cell_len(right), area.y, right, colors[1])

    def action_choose(self) -> None:
        if self._rows:
            self.post_message(self.Chosen(self))
