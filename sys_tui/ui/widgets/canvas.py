"""A grid of cells to draw on, which becomes the strips of Textual's Line API."""

from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region

from sys_tui.ui.terminal.glyphs import split_cells

Ink = tuple[str, str, bool]
"""Colour, paper colour, and whether it is bold."""


def fit(text: str, width: int) -> str:
    """`text`, cut short with an ellipsis if it is wider than `width`."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    return set_cell_size(fit(text, width), max(0, width))


def middle(text: str, width: int) -> str:
    text = fit(text, width)
    return pad(" " * ((width - cell_len(text)) // 2) + text, width)


@lru_cache(maxsize=1024)
def _style(ink: Ink) -> Style:
    return Style(color=ink[0], bgcolor=ink[1], bold=ink[2] or None)


@lru_cache(maxsize=4096)
def _segment(text: str, ink: Ink) -> Segment:
    """Shared, since every screen in a card room draws much the same things."""
    return Segment(text, _style(ink))


class Canvas:
    def __init__(self, width: int, height: int, paper: str) -> None:
        self.width = width
        self.height = height
        self.hotspots: list[tuple[Region, str]] = []
        """Where a click runs an action."""
        self._cells = [[" "] * width for _ in range(height)]
        self._inks: list[list[Ink]] = [[(paper, paper, False)] * width for _ in range(height)]

    def text(
        self,
        x: int,
        y: int,
        text: str,
        color: str,
        paper: str | None = None,
        *,
        bold: bool = False,
        action: str = "",
    ) -> int:
        """Write, by default on the paper that is there already. Returns the x after the text."""
        cells = split_cells(text)
        start, end = max(0, x), min(self.width, x + len(cells))
        if 0 <= y < self.height and start < end:
            row, inks = self._cells[y], self._inks[y]
            row[start:end] = cells[start - x : end - x]
            inks[start:end] = [(color, paper or inks[start][1], bold)] * (end - start)
            _mend(row, start)
            _mend(row, end)
            if action:
                self.hotspots.append((Region(start, y, end - start, 1), action))
        return x + len(cells)

    def centred(
        self, x: int, y: int, text: str, color: str, paper: str | None = None, *, bold: bool = False
    ) -> None:
        self.text(x - cell_len(text) // 2, y, text, color, paper, bold=bold)

    def box(
        self, area: Region, color: str, paper: str | None = None, sides: str = "╭╮╰╯─│"
    ) -> None:
        x, y, width, height = area
        across = sides[4] * (width - 2)
        self.text(x, y, sides[0] + across + sides[1], color, paper)
        self.text(x, y + height - 1, sides[2] + across + sides[3], color, paper)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, sides[5], color, paper)
            self.text(x + width - 1, row, sides[5], color, paper)

    def fill(self, area: Region, paper: str, pattern: str = " ", color: str = "") -> None:
        for y in area.line_range:
            self.text(area.x, y, pattern * area.width, color or paper, paper)

    def is_bare(self, at: Offset, paper: str) -> bool:
        """Whether there is nothing but this paper at a cell and on both sides of it."""
        around = self._cells[at.y][max(0, at.x - 1) : at.x + 2]
        return around == [" "] * 3 and self._inks[at.y][at.x][1] == paper

    def copy_from(self, other: "Canvas") -> None:
        self._cells = [row.copy() for row in other._cells]
        self._inks = [row.copy() for row in other._inks]

    def fingerprint(self, y: int) -> int:
        return hash((*self._cells[y], *self._inks[y]))

    def segments(self, y: int) -> list[Segment]:
        cells, segments, start = self._cells[y], [], 0
        for ink, run in groupby(self._inks[y]):
            end = start + len(list(run))
            segments.append(_segment("".join(cells[start:end]), ink))
            start = end
        return segments


def _mend(row: list[str], edge: int) -> None:
    """Blank the half of a wide character that is left when a write cuts it at `edge`."""
    if edge > 0 and row[edge - 1] > "\u1100" and cell_len(row[edge - 1]) == 2:
        row[edge - 1] = " "
    if edge < len(row) and not row[edge]:
        row[edge] = " "
