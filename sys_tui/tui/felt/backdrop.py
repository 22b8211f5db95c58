"""The bare table: felt inside a rounded rim."""

from functools import lru_cache
from math import hypot

from textual.geometry import Size

from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.themes import Palette


@lru_cache(maxsize=16)
def backdrop(size: Size, palette: Palette, rimmed: bool, half_blocks: bool) -> Canvas:
    canvas = Canvas(*size, palette.background)
    if not rimmed:
        canvas.fill(size.region, palette.felt)
    elif palette.felt == palette.background or not half_blocks:
        canvas.fill(size.region, palette.felt)
        canvas.box(size.region, palette.rim)
    else:
        for y in range(size.height):
            for x in range(size.width):
                upper, lower = (_color_at(x, 2 * y + half, size, palette) for half in (0, 1))
                if upper == lower:
                    canvas.text(x, y, " ", upper, upper)
                else:
                    canvas.text(x, y, "▀", upper, lower)
    return canvas


def _color_at(x: int, y: int, size: Size, palette: Palette) -> str:
    """Half a cell is about square, so the table is a rounded rectangle of such pixels."""
    large = size.height >= 26 and size.width >= 70
    radius, rim = (14, 2) if large else (5, 1)
    from_side = min(x, size.width - 1 - x) + 0.5
    from_end = min(y, 2 * size.height - 1 - y) + 0.5
    depth = radius - hypot(max(0, radius - from_side), max(0, radius - from_end))
    return palette.background if depth < 0 else palette.rim if depth < rim + 0.2 else palette.felt
