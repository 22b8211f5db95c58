"""A grid of cells to draw on."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Offset, Region

from sys_tui.terminal.cells import Cell, cells_of


@lru_cache(maxsize=1024)
def _style(color: str, paper: str, bold: bool) -> Style:
    return Style(color=color, bgcolor=paper, bold=bold or None)


@lru_cache(maxsize=4096)
def _inked(text: str, color: str, paper: str, bold: bool) -> tuple[Cell, ...]:
    blank = cells_of(" ", _style(paper, paper, False))[0]  # one cell for all, so it is never resent
    cells = cells_of(text, _style(color, paper, bold))
    return tuple(blank if cell.glyph == " " else cell for cell in cells)


class Canvas:
    def __init__(self, width: int, height: int, paper: str) -> None:
        self.width = width
        self.height = height
        blank = list(_inked(" ", paper, paper, False)) * width
        self.rows = [blank.copy() for _ in range(height)]

    def text(
        self,
        x: int,
        y: int,
        text: str,
        color: str,
        paper: str | None = None,
        *,
        bold: bool = False,
    ) -> int:
        """Write, by default on the paper that is there already. Returns the x after the text."""
        if not (text and 0 <= y < self.height and x < self.width):
            return x + cell_len(text)
        cells = _inked(text, color, paper or _paper_of(self.rows[y][x if x > 0 else 0]), bold)
        self._put(x, y, cells)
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
        for column in (x, x + width - 1):
            for row in range(y + 1, y + height - 1):
                self.text(column, row, sides[5], color, paper)

    def fill(self, area: Region, paper: str, pattern: str = " ", color: str = "") -> None:
        for y in area.line_range:
            self.text(area.x, y, pattern * area.width, color or paper, paper)

    def is_bare(self, at: Offset, paper: str) -> bool:
        """Whether there is nothing but this paper at a cell and on both sides of it."""
        around = [cell.glyph for cell in self.rows[at.y][max(0, at.x - 1) : at.x + 2]]
        return around == [" "] * 3 and _paper_of(self.rows[at.y][at.x]) == paper

    def end_of_words(self, x: int, y: int, step: int) -> int:
        """The last cell of any words that go on from `x`, to the left or the right."""
        row = self.rows[y] if 0 <= y < self.height else []

        def is_word(at: int) -> bool:
            return 0 <= at < len(row) and (row[at].glyph in ",!?…" or row[at].glyph.isalnum())

        while is_word(x + step) or (is_word(x) and is_word(x + 2 * step)):
            x += step
        return x

    def stamp(self, picture: "Canvas", x: int = 0, y: int = 0) -> None:
        """Lay another canvas on this one: far cheaper than drawing the same thing again."""
        if (x, y, picture.width, picture.height) == (0, 0, self.width, self.height):
            self.rows = [row.copy() for row in picture.rows]
            return
        for row, cells in enumerate(picture.rows, y):
            if 0 <= row < self.height:
                self._put(x, row, cells)

    def _put(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        row, end = self.rows[y], x + len(cells)
        if x < 0 or end > self.width:
            x, cells = max(0, x), _cropped(cells, max(0, -x), max(0, self.width - x))
            end = x + len(cells)
        if not cells:
            return
        if not row[x].glyph or (end < self.width and not row[end].glyph):
            _blank_if_cut(row, x)
            _blank_if_cut(row, end)
        row[x:end] = cells


def _cropped(cells: Sequence[Cell], start: int, end: int) -> list[Cell]:
    kept = list(cells)
    _blank_if_cut(kept, start)
    _blank_if_cut(kept, end)
    return kept[start:end]


def _blank_if_cut(row: list[Cell], cut: int) -> None:
    """A wide character is drawn whole or not at all."""
    if cut < len(row) and not row[cut].glyph:
        x = max(x for x in range(cut) if row[x].glyph)
        while x < len(row) and (x < cut or not row[x].glyph):
            row[x], x = Cell(" ", row[x].style), x + 1


def _paper_of(cell: Cell) -> str:
    assert cell.style
    assert cell.style.bgcolor
    return cell.style.bgcolor.name
