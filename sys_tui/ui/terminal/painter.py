"""Sends a terminal only the cells that differ from what it shows already."""

from collections.abc import Iterable

from rich.segment import Segment

from sys_tui.ui.terminal.abilities import Abilities
from sys_tui.ui.terminal.glyphs import cells_for
from sys_tui.ui.terminal.pens import Pen, pen_for, switch

Row = tuple[list[str], list[Pen]]


class Painter:
    """Any number of `put` calls collapse into one `flush`, so a slow link just skips frames."""

    def __init__(self, width: int, height: int, abilities: Abilities) -> None:
        self._width = width
        self._abilities = abilities
        self._shown: list[Row] = [(["\0"] * width, [Pen()] * width) for _ in range(height)]
        self._changed: dict[int, Row] = {}
        self._pen: Pen | None = None

    def put(self, x: int, y: int, segments: Iterable[Segment]) -> None:
        if y >= len(self._shown):
            return
        if y not in self._changed:
            self._changed[y] = (self._shown[y][0].copy(), self._shown[y][1].copy())
        cells, pens = self._changed[y]
        for text, style, _ in segments:
            new = cells_for(text, self._abilities)[: max(0, self._width - x)]
            end = x + len(new)
            cells[x:end] = new
            pens[x:end] = [pen_for(style, self._abilities.colors)] * len(new)
            x = end

    def flush(self) -> str:
        output: list[str] = []
        for y, row in sorted(self._changed.items()):
            if row != self._shown[y]:
                self._paint_row(y, row, output)
                self._shown[y] = row
        self._changed.clear()
        return "".join(output)

    def _paint_row(self, y: int, row: Row, output: list[str]) -> None:
        cursor = None
        for x, (cell, pen, old_cell, old_pen) in enumerate(zip(*row, *self._shown[y], strict=True)):
            if cell == old_cell and (pen is old_pen or _looks_same(cell, pen, old_pen)):
                continue
            if cell in ("", "\0"):
                continue
            if cursor is None:
                output.append(f"\x1b[{y + 1};{x + 1}H")
            elif cursor < x:
                output.append(f"\x1b[{x - cursor}C")
            if pen is not self._pen and not _looks_same(cell, pen, self._pen):
                output.append(switch(self._pen, pen))
                self._pen = pen
            output.append(cell)
            # Terminals disagree about the width of emoji and the like, so find the place afresh.
            cursor = (
                x + 1
                if len(cell) == 1 and cell < "\u2700" and row[0][x + 1 : x + 2] != [""]
                else None
            )


def _looks_same(cell: str, pen: Pen, other: Pen | None) -> bool:
    if other is None:
        return False
    return pen == other or (cell == " " and pen[1:] == other[1:])
