"""A panel of wrapped sentences."""

from collections.abc import Iterable

from rich.cells import cell_len, chop_cells
from textual.geometry import Region

from sys_tui.tui.themes import Palette
from sys_tui.tui.widgets.canvas import Canvas
from sys_tui.tui.widgets.panel import Panel
from sys_tui.words.narration import Line, Tone


def wrap(text: str, width: int) -> list[str]:
    """Like textwrap, but by terminal cells."""
    if cell_len(text) <= width:
        return [text]
    rows: list[str] = []
    for word in text.split(" "):
        if rows and cell_len(rows[-1]) + 1 + cell_len(word) <= width:
            rows[-1] += f" {word}"
        else:
            rows += chop_cells(word, max(2, width))
    return rows


def tone_ink(tone: Tone, palette: Palette) -> tuple[str, bool]:
    """The colour of a tone, and whether it is bold."""
    colors = {
        "heading": palette.accent,
        "rule": palette.muted,
        "good": palette.good,
        "bad": palette.bad,
    }
    return colors.get(tone, palette.text), tone in ("heading", "own", "good")


class TextPanel(Panel):
    """With `follow`, it keeps to the newest line unless the reader has scrolled back."""

    def __init__(
        self, title: str, lines: Iterable[Line] = (), *, follow: bool = False, id: str | None = None
    ) -> None:
        super().__init__(title, id=id)
        self.lines = list(lines)
        self._follows = self._following = follow
        self._wrapped: list[Line] = []
        self._wrapped_count = 0
        self._wrapped_width = 0

    def add(self, lines: Iterable[Line]) -> None:
        if new := list(lines):
            self.lines += new
            self.redraw()

    def show(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)
        self._wrapped_width = 0
        self.redraw()

    @property
    def line_count(self) -> int:
        return len(self._wrapped)

    def paint(self, canvas: Canvas) -> None:
        self._wrap(canvas.width - 4)
        if self._following:
            self.top = self.last_top
        super().paint(canvas)

    def paint_line(self, canvas: Canvas, index: int, area: Region) -> None:
        text, tone = self._wrapped[index]
        color, bold = tone_ink(tone, self.palette)
        canvas.text(area.x, area.y, text, color, bold=bold)

    def scroll_by(self, lines: int) -> None:
        self._following = self._follows and self.top + lines >= self.last_top
        super().scroll_by(lines)

    def _wrap(self, width: int) -> None:
        if width != self._wrapped_width:
            self._wrapped, self._wrapped_count, self._wrapped_width = [], 0, width
        for text, tone in self.lines[self._wrapped_count :]:
            if tone == "heading" and self._wrapped:
                self._wrapped.append(Line(""))
            indent = "  " if tone == "rule" else ""
            self._wrapped += [Line(indent + row, tone) for row in wrap(text, width - len(indent))]
        self._wrapped_count = len(self.lines)
