"""The final order, with each player's counters round by round."""

from math import ceil

from textual.geometry import Region

from sys_tui.table.frame import Frame
from sys_tui.tui.widgets.canvas import Canvas, fit
from sys_tui.tui.widgets.panel import Panel
from sys_tui.words.narration import ordinal

_BARS = "▁▂▃▄▅▆▇"


class Standings(Panel):
    shows_focus = False

    def __init__(self, frame: Frame) -> None:
        super().__init__("Standings")
        self.caption = "bars: counters, round by round"
        self._frame = frame
        self._results = frame.view.results
        self._ranking = sorted((place, seat) for seat, place in enumerate(frame.view.places))

    @property
    def _spacing(self) -> int:
        return 2 if self.rows > 2 * len(self._ranking) else 1

    @property
    def line_count(self) -> int:
        return len(self._ranking) * self._spacing

    def paint_line(self, canvas: Canvas, index: int, area: Region) -> None:
        if (index + 1) % self._spacing:
            return
        palette, view, y = self.palette, self._frame.view, area.y
        place, seat = self._ranking[index // self._spacing]
        player, wide = self._frame.players[seat], area.width >= 60
        color = palette.accent if place == 1 else palette.text
        name_width = 24 if wide else 12
        canvas.text(area.x, y, ordinal(place).rjust(4), color, bold=place == 1)
        level = player.bot or ("you" if seat == view.seat else "")
        name = fit(player.name, name_width - len(level) - 1 if wide else name_width)
        x = canvas.text(area.x + 5, y, name, color, bold=place == 1 or seat == view.seat)
        if x + len(level) < area.x + 5 + name_width:
            canvas.text(x + 1, y, level, palette.muted)

        out = next((n for n, result in enumerate(self._results, 1) if seat in result.out), None)
        if wide:
            fate = "wins the pot" if place == 1 else f"out, round {out}"
            canvas.text(area.right - len(fate), y, fate, color if place == 1 else palette.muted)
        x = area.x + 6 + name_width
        bars = self._bars(seat, area.right - x - 15 * wide)
        canvas.text(x, y, bars, palette.accent if place == 1 else palette.good)

    def _bars(self, seat: int, width: int) -> str:
        full = self._frame.view.rules.counters
        history = [full, *(result.counters[seat] for result in self._results)]
        width = width // len(history) * len(history) or width
        sampled = (history[(column + 1) * len(history) // (width + 1)] for column in range(width))
        return "".join(_BARS[ceil(n * len(_BARS) / full) - 1] if n else " " for n in sampled)
