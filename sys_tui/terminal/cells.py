"""The one form in which a screen's content is drawn, compared and sent."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import get_character_cell_size
from rich.segment import Segment
from rich.style import Style


class Cell(NamedTuple):
    glyph: str
    """Empty in the second half of a wide character."""
    style: Style | None


# Equal cells are nearly always one object, on every screen in a card room: that makes rows small,
# and quick to compare.
_shared_cell = lru_cache(maxsize=8192)(Cell)


@lru_cache(maxsize=4096)
def cells_of(text: str, style: Style | None) -> tuple[Cell, ...]:
    glyphs: list[str] = []
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp"):
            continue  # the last line of defence: no text ever acts on a terminal
        if width := get_character_cell_size(character):
            glyphs += [character, ""][:width]
        elif glyphs:
            glyphs[-1 if glyphs[-1] else -2] += character
    return tuple(_shared_cell(glyph, style) for glyph in glyphs)


def from_segments(segments: Iterable[Segment]) -> list[Cell]:
    cells: list[Cell] = []
    for text, style, _ in segments:
        cells += cells_of(text, style)
    return cells


def to_segments(cells: Iterable[Cell]) -> list[Segment]:
    runs = (tuple(zip(*run, strict=True)) for _, run in groupby(cells, lambda cell: id(cell[1])))
    return [Segment("".join(glyphs), styles[0]) for glyphs, styles in runs]
