"""Styles as escape codes, for each colour depth.

Rich remembers the first codes that it made for a style, whatever the depth, so one process that
serves many terminals cannot use it for this.
"""

from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from sys_tui.terminal.abilities import Colors

Rgb = tuple[int, int, int]

ANSI = (
    *("#000000", "#aa0000", "#00aa00", "#aa5500", "#0000aa", "#aa00aa", "#00aaaa", "#aaaaaa"),
    *("#555555", "#ff5555", "#55ff55", "#ffff55", "#5555ff", "#ff55ff", "#55ffff", "#ffffff"),
)
_LEVELS = (0, 95, 135, 175, 215, 255)
_SIXTEEN: list[Rgb] = [Color.parse(code).get_truecolor() for code in ANSI]
_CUBE_AND_GREYS: list[Rgb] = [(r, g, b) for r in _LEVELS for g in _LEVELS for b in _LEVELS]
_CUBE_AND_GREYS += [(grey, grey, grey) for grey in range(8, 239, 10)]


class Codes(NamedTuple):
    """Parameters of the escape code that selects a style."""

    foreground: str = ""
    background: str = ""
    effects: str = ""


def _nearest(color: Rgb, choices: list[Rgb]) -> int:
    return choices.index(min(choices, key=partial(dist, color)))


@lru_cache(maxsize=1024)
def _code(color: Rgb, colors: Colors, base: int) -> str:
    if colors == "true":
        return "{};2;{};{};{}".format(base + 8, *color)
    if colors == "256":
        return f"{base + 8};5;{16 + _nearest(color, _CUBE_AND_GREYS)}"
    index = _nearest(color, _SIXTEEN)
    return str(base + index if index < 8 else base + 52 + index)


@lru_cache(maxsize=2048)
def codes_for(style: Style | None, colors: Colors) -> Codes:
    style = style or Style.null()
    ink: Rgb = style.color.get_truecolor() if style.color else (255, 255, 255)
    paper: Rgb = style.bgcolor.get_truecolor() if style.bgcolor else (0, 0, 0)
    if style.reverse:
        ink, paper = paper, ink
    # The Linux console and PuTTY show bold black as grey.
    bold = style.bold and not (colors == "16" and _nearest(ink, _SIXTEEN) == 0)
    effects = ["1"] * bool(bold) + ["4"] * bool(style.underline)
    if colors == "none":
        # The terminal's own two colours, whichever way round it has them.
        return Codes(effects=";".join(effects + ["7"] * (sum(paper) > 3 * 128)))
    return Codes(_code(ink, colors, 30), _code(paper, colors, 40), ";".join(effects))


@lru_cache(maxsize=2048)
def switch(old: Codes | None, new: Codes) -> str:
    """The shortest escape code from one style to another."""
    # The Linux console makes a bright colour by turning bold on, and only a reset turns it off.
    dims = old and old.foreground.startswith("9") and not new.foreground.startswith("9")
    if old is None or dims or old.effects != new.effects:
        parts = ["0", *filter(None, new)]
    else:
        parts = [part for part, before in zip(new, old, strict=True) if part != before]
    return f"\x1b[{';'.join(parts)}m" if parts else ""
