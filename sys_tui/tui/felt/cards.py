"""Playing cards, from a three-cell sliver up to a full face with pips."""

from functools import lru_cache

from textual.geometry import Region, Size

from sys_tui.engine.cards import Card
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.themes import Palette
from sys_tui.words.narration import SUIT_SIGNS, card_sign, rank_sign

MINI, SMALL, MEDIUM, LARGE, HUGE = Size(3, 1), Size(5, 3), Size(7, 5), Size(9, 7), Size(13, 9)

# Five rows to a face; a star is a pip.
_FACES = {
    1: "     /     /  *  /     /     ",
    2: "  *  /     /     /     /  *  ",
    3: "  *  /     /  *  /     /  *  ",
    4: "*   */     /     /     /*   *",
    5: "*   */     /  *  /     /*   *",
    6: "*   */     /*   */     /*   *",
    7: "*   */  *  /*   */     /*   *",
    8: "*   */  *  /*   */  *  /*   *",
    9: "*   */*   */  *  /*   */*   *",
    10: "*   */* * */     /* * */*   *",
    11: "  *  /┌───┐/│ J │/└───┘/  *  ",
    12: " ○○○ /┌───┐/│ Q │/└───┘/  *  ",
    13: " ▲▲▲ /╔═══╗/║ K ║/╚═══╝/  *  ",
}


def draw_card(canvas: Canvas, area: Region, card: Card | None, palette: Palette) -> None:
    """A card filling `area`; None is one that lies face down."""
    canvas.stamp(_picture(area.size, card, palette), area.x, area.y)


@lru_cache(maxsize=512)
def _picture(size: Size, card: Card | None, palette: Palette) -> Canvas:
    canvas = Canvas(*size, palette.face)
    if card is None:
        _draw_back(canvas, size.region, palette)
    else:
        _draw_face(canvas, size.region, card, palette)
    return canvas


def _draw_back(canvas: Canvas, area: Region, palette: Palette) -> None:
    canvas.fill(area, palette.back, "░", palette.back_pattern)
    if area.height > 1 and area.width > 1:
        canvas.box(area, palette.back_pattern, palette.back)
    elif area.size == MINI:  # or a column of them would run together
        canvas.text(area.x, area.y, "[·]", palette.back_pattern)


def _draw_face(canvas: Canvas, area: Region, card: Card, palette: Palette) -> None:
    color = palette.red_suit if card.suit in "HD" else palette.black_suit
    rank, suit = rank_sign(card.rank), SUIT_SIGNS[card.suit]
    centre_x, centre_y = area.x + area.width // 2, area.y + area.height // 2
    if area.height > 1 and area.width > 1:
        canvas.box(area, palette.edge)
    if area.height == 1:
        canvas.text(area.x, area.y, card_sign(card).rjust(3)[: area.width], color, bold=True)
    elif area.size == SMALL:
        canvas.text(area.x + 1, centre_y, rank.ljust(2) + suit, color, bold=True)
    elif area.size in (MEDIUM, LARGE, HUGE):
        inset = area.size != LARGE
        canvas.text(area.x + 1, area.y + inset, rank, color, bold=True)
        canvas.text(area.right - 1 - len(rank), area.bottom - 1 - inset, rank, color, bold=True)
        rows = [suit] if area.size == MEDIUM else _FACES[card.rank].replace("*", suit).split("/")
        for y, row in enumerate(rows, centre_y - len(rows) // 2):
            canvas.centred(centre_x, y, row, color)


def draw_turning(canvas: Canvas, area: Region, card: Card, turned: float, palette: Palette) -> None:
    """A card part of the way from face down (0) to face up (1)."""
    inset = round(area.width // 2 * (1 - abs(2 * turned - 1)))
    draw_card(canvas, area.shrink((0, inset, 0, inset)), card if turned >= 0.5 else None, palette)
