"""Words at the speaker's seat."""

from rich.cells import cell_len
from textual.geometry import Region

from sys_tui.presenter.pages import Bubble
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.layout import Layout
from sys_tui.tui.fitting import middle, pad, wrap_within

_WIDTH_AT_A_SEAT = 22
_ROWS_AT_A_SEAT = 2


def draw_bubble(canvas: Canvas, bubble: Bubble, layout: Layout, ink: tuple[str, str]) -> None:
    """Beside a ring of seats the chat is in sight, so only a list's bubbles hold every word."""
    spot = None if bubble.seat is None else layout.spots[bubble.seat]
    if spot and not layout.own_card:
        rows = wrap_within(bubble.text, _WIDTH_AT_A_SEAT, _ROWS_AT_A_SEAT)
        x = spot.card.x + spot.card.width // 2
        at_top = spot.label.y == min(each.label.y for each in layout.spots)
        y = spot.card.bottom if at_top else spot.label.y - len(rows)
    else:
        floor = layout.own_card.y if layout.own_card else _ROWS_AT_A_SEAT
        rows = wrap_within(f"{bubble.name}: {bubble.text}", canvas.width - 6, floor)
        x, y = canvas.width // 2, min(spot.label.y + 1 if spot else 0, floor - len(rows))
    width = max(map(cell_len, rows), default=0)
    area = Region(x - width // 2 - 1, y, width + 2, len(rows))
    area = area.translate_inside(Region(0, 0, canvas.width, canvas.height))
    # It covers all of a label or none, since what was left would read as part of it.
    for line, row in enumerate(rows, area.y):
        left, right = (
            canvas.end_of_words(x, line, by) for x, by in ((area.x, -1), (area.right - 1, 1))
        )
        canvas.text(left, line, middle(pad(row, width), right + 1 - left), *ink, bold=True)
