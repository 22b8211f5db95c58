"""Draws one frame of the table."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.geometry import Region, Size

from sys_tui.engine import events
from sys_tui.engine.rules import ranks_of
from sys_tui.presenter.pages import Bubble
from sys_tui.table.frame import Frame
from sys_tui.tui.felt.backdrop import backdrop
from sys_tui.tui.felt.bubbles import draw_bubble
from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.cards import draw_card, draw_turning
from sys_tui.tui.felt.layout import Spot, lay_out
from sys_tui.tui.felt.motion import centre, motion_of
from sys_tui.tui.felt.plaques import draw_moment, draw_rim_notes
from sys_tui.tui.felt.seats import SeatState, seat_states
from sys_tui.tui.felt.trails import draw_trails
from sys_tui.tui.fitting import fit, middle, pad
from sys_tui.tui.themes import Palette
from sys_tui.words.showdown import moment_of


class Scene:
    def __init__(
        self, canvas: Canvas, frame: Frame, palette: Palette, bottom_seat: int, progress: float
    ) -> None:
        self._canvas = canvas
        self._frame = frame
        self._view = frame.view
        self._palette = palette
        self._size = Size(canvas.width, canvas.height)
        self._seats = seat_states(frame)
        self._layout = lay_out(self._size, len(self._seats), bottom_seat)
        self._at_rest = progress >= 1
        self._motion = motion_of(frame, self._layout, progress)

    def draw(self, half_blocks: bool, bubbles: Iterable[Bubble] = (), rule: str = "") -> None:
        canvas, layout, palette = self._canvas, self._layout, self._palette
        listed = layout.own_card is not None
        rimmed = not listed or min(layout.spots[0].label.offset) > 0
        canvas.stamp(backdrop(self._size, palette, rimmed, half_blocks))
        self._draw_deck_and_pot()
        for number, (seat, spot) in enumerate(zip(self._seats, layout.spots, strict=True)):
            (self._draw_line if listed else self._draw_place)(seat, spot)
            self._draw_hand(number, spot.card)
        if layout.own_card and self._view.seat is not None:
            self._draw_hand(self._view.seat, layout.own_card)
        if not listed:
            draw_trails(canvas, self._frame, layout, palette, self._motion.travelled)
        draw_rim_notes(canvas, self._frame, layout, palette, rimmed, rule)
        cards_are_up = self._view.result or self._frame.beat.turning is not None
        for bubble in () if listed and cards_are_up else bubbles:  # it would hide a seat's row
            draw_bubble(canvas, bubble, layout, (palette.text, palette.hover))
        # Someone is out only once their last counter has reached the pot.
        if (moment := moment_of(self._frame)) and (self._at_rest or moment.kind != "out"):
            draw_moment(canvas, moment, layout, palette)
        for area, face in self._motion.flying:
            draw_card(canvas, area, face, palette)
        for at in self._motion.counters:
            canvas.text(*at, "●", palette.counter, bold=True)
        if self._frame.handover is not None and self._view.seat is None:
            self._draw_handover(self._seats[self._frame.handover].name)

    def _draw_deck_and_pot(self) -> None:
        canvas, palette, deck = self._canvas, self._palette, self._layout.deck
        last = self._view.events[-1]
        draw_card(canvas, deck, None, palette)
        canvas.box(deck, palette.back_pattern, palette.back, "╔╗╚╝═║")
        left = str(len(ranks_of(self._view.rules).pack) - len(self._view.order))
        canvas.centred(*centre(deck), middle(left, 3), palette.face, palette.back, bold=True)
        if isinstance(last, events.Refused) and not self._motion.flying:
            draw_card(canvas, deck, last.card, palette)

        x, y = self._layout.pot
        pot = max(0, self._view.pot - len(self._motion.counters))
        canvas.centred(x, y - 1, f"Pot {pot}", palette.on_felt)
        for row in range(2):
            pile = "●" * min(5, pot - 5 * row) if pot else "·" * (row == 0)
            canvas.centred(x, y + row, pile, palette.counter if pot else palette.felt_muted)

    def _draw_hand(self, number: int, area: Region) -> None:
        seat = self._seats[number]
        if not seat.dealt_in or number in self._motion.lifted:
            if area.height > 1:
                self._canvas.box(area, self._palette.felt_muted, sides="····  ")
        elif number in self._motion.turning:
            draw_turning(self._canvas, area, seat.face, self._motion.turning[number], self._palette)
        else:
            marked = seat.mood in ("lowest", "pays") and seat.face is not None
            draw_card(self._canvas, area, seat.face, self._palette, marked)

    def _plate_ink(self, seat: SeatState) -> tuple[str, str]:
        palette = self._palette
        if seat.mood in ("turn", "wins"):
            return palette.black_suit, palette.gold
        if seat.mood in ("lowest", "pays"):
            return palette.face, palette.alarm
        if seat.mood == "out":
            return palette.felt_muted, palette.felt
        return palette.on_plate, palette.plate

    def _draw_name(
        self, seat: SeatState, area: Region, ink: tuple[str, str], centred: bool
    ) -> None:
        """The name, and after it the level where both fit."""
        level = f" {seat.level}" if seat.level else ""
        if (
            (area.width < 9 and not centred)
            or min(cell_len(seat.name), 4) + len(level) > area.width
            or (level == " you" and cell_len(seat.name) + len(level) > area.width)
        ):
            level = ""
        name = fit(seat.name, area.width - len(level))
        x = area.x + centred * (area.width - cell_len(name + level)) // 2
        self._canvas.fill(area, ink[1])
        x = self._canvas.text(x, area.y, name, ink[0], bold=seat.mood != "out")
        self._canvas.text(x, area.y, level, ink[0])

    def _draw_status(self, seat: SeatState, x: int, y: int, text: str) -> None:
        palette = self._palette
        if seat.mood in ("calm", "out"):
            self._canvas.text(x, y, text, palette.felt_muted)
        elif seat.mood == "target":
            self._canvas.text(x, y, text, palette.gold, palette.plate, bold=True)
        else:
            self._canvas.text(x, y, text, *self._plate_ink(seat), bold=True)

    def _draw_place(self, seat: SeatState, spot: Spot) -> None:
        canvas, palette, card = self._canvas, self._palette, spot.card
        wanted = max(card.width + 4, cell_len(f" {seat.name} {seat.level} ") | 1)
        trim = max(0, spot.label.width - wanted)
        plate = spot.label.shrink((0, trim // 2, 0, (trim + 1) // 2))
        self._draw_name(seat, plate, self._plate_ink(seat), centred=True)
        status = seat.status if seat.mood in ("calm", "out") else f" {seat.status} "
        self._draw_status(seat, centre(card).x - len(status) // 2, card.bottom, status)
        if seat.dealer:
            button = " D " if card.width > 5 else "D"
            x, y = card.x - 1 - len(button), card.y + card.height // 2
            canvas.text(x, y, button, palette.black_suit, palette.face, bold=True)
        # Counters are stacked beside the card, three high.
        bottom = card.y + card.height // 2 + 1
        gap = self._view.rules.counters <= 6
        for index in range(self._view.rules.counters if seat.dealt_in else 0):
            sign, color = (
                ("●", palette.counter) if index < seat.counters else ("○", palette.felt_muted)
            )
            canvas.text(card.right + gap + index // 3, bottom - index % 3, sign, color)

    def _draw_line(self, seat: SeatState, spot: Spot) -> None:
        canvas, palette, line = self._canvas, self._palette, spot.label
        full = self._view.rules.counters
        counters = "●" * seat.counters + "○" * (full - seat.counters)
        if full > 3 or line.width < 30:
            counters = f"{seat.counters}●"
        counters_x = spot.card.x - len(counters) - (line.width >= 24)
        ink = self._plate_ink(seat) if seat.mood != "calm" else (palette.on_felt, palette.felt)
        name_x = line.x + 1 + (line.width >= 30)
        name = Region(name_x, line.y, counters_x - name_x - 1, 1)
        self._draw_name(seat, name, ink, centred=False)
        if seat.dealer:
            canvas.text(line.x, line.y, "D", palette.black_suit, palette.face, bold=True)
        if seat.dealt_in:
            canvas.text(counters_x, line.y, counters, palette.counter)
        room = line.right - spot.card.right - 1
        status = seat.status if room > 5 else seat.brief
        self._draw_status(seat, spot.card.right + 1, line.y, pad(status, room).rstrip())

    def _draw_handover(self, name: str) -> None:
        canvas, palette = self._canvas, self._palette
        width = min(canvas.width, 32)
        area = Region((canvas.width - width) // 2, canvas.height // 2 - 3, width, 5)
        canvas.fill(area, palette.plate)
        canvas.box(area, palette.gold)
        x, y = centre(area)
        canvas.centred(x, y - 1, "Pass the keyboard to", palette.on_plate)
        canvas.centred(x, y, name, palette.gold, bold=True)
        canvas.centred(x, y + 1, "Everyone else, look away.", palette.on_plate)
