"""The one form in which a screen's content is drawn, compared and sent."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from sys_tui.terminal.graphemes import graphemes

_ONE_CELL_EACH = re.compile("[ -~·─-▟♠-♦●○]*")


class Cell(NamedTuple):
    glyph: str
    """A whole grapheme; empty in the further cells of a wide one."""
    style: Style | None


# Equal cells are nearly always one object, on every screen in a card room: that makes rows small,
# and quick to compare.
_shared_cell = lru_cache(maxsize=8192)(Cell)


@lru_cache(maxsize=4096)
def cells_of(text: str, style: Style | None) -> tuple[Cell, ...]:
    glyphs: Iterable[str] = text
    if not _ONE_CELL_EACH.fullmatch(text):
        glyphs = [part for each, width in graphemes(text) for part in (each, *[""] * (width - 1))]
    return tuple(_shared_cell(glyph, style) for glyph in glyphs)


def from_segments(segments: Iterable[Segment]) -> list[Cell]:
    cells: list[Cell] = []
    for text, style, _ in segments:
        cells += cells_of(text, style)
    return cells


def to_segments(cells: Iterable[Cell]) -> list[Segment]:
    runs = (tuple(zip(*run, strict=True)) for _, run in groupby(cells, lambda cell: id(cell[1])))
    return [Segment("".join(glyphs), styles[0]) for glyphs, styles in runs]
