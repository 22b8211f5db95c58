"""Dotted lines across the felt: where a change would go, and how the losing card came."""

from itertools import pairwise

from textual.geometry import Offset

from sys_tui.engine.card_names import card_sign
from sys_tui.engine.events import Settled
from sys_tui.engine.hindsight import journey, losers
from sys_tui.table.frame import Frame
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.layout import Layout
from sys_tui.tui.felt.motion import between, centre
from sys_tui.tui.themes import Palette


def draw_trails(
    canvas: Canvas, frame: Frame, layout: Layout, palette: Palette, travelled: float
) -> None:
    view = frame.view

    def lay(dots: list[Offset], sign: str) -> None:
        for at in dots:
            if canvas.is_bare(at, palette.felt):
                canvas.text(*at, sign, palette.counter, bold=True)

    if view.turn is not None and view.turn == view.seat:
        lay(_dots(layout, [view.turn, view.target]), "·")
    elif isinstance(view.events[-1], Settled) and not frame.beat.announces_stakes:
        for loser in losers(view):
            dots, card = _dots(layout, journey(view, loser)), view.hands[loser]
            reached = int(len(dots) * travelled)
            lay(dots[:reached], "•")
            if card and reached < len(dots) and canvas.is_bare(dots[reached], palette.felt):
                sign = f" {card_sign(card)} "
                canvas.centred(*dots[reached], sign, palette.face, palette.alarm, bold=True)


def _dots(layout: Layout, holders: list[int | None]) -> list[Offset]:
    """From each seat's card to the next. None is the deck."""
    stops = [centre(layout.deck if seat is None else layout.spots[seat].card) for seat in holders]
    dots = []
    for start, end in pairwise(stops):
        steps = max(1, abs(end.x - start.x) // 3, abs(end.y - start.y))
        dots += [between(start, end, step / steps) for step in range(steps)]
    return dots
