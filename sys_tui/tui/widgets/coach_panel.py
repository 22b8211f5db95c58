"""The coach: a bar for each move, the reasons, and with memory the cards still to come."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from sys_tui.ai.round.position import RANKS
from sys_tui.tui.widgets.canvas import Canvas, fit
from sys_tui.tui.widgets.painted import Painted
from sys_tui.tui.widgets.text_panel import wrap
from sys_tui.words.coaching import percent, reasons, still_to_come
from sys_tui.words.narration import rank_sign, sentence

if TYPE_CHECKING:
    from sys_tui.ai.coach import Advice, ByRank

_RANK_ROW = " ".join(map(rank_sign, RANKS))


class CoachPanel(Painted):
    def __init__(self, key: str) -> None:
        super().__init__()
        self._key = key
        self._advice: Advice | None = None
        self._excuse = ""

    def show(self, advice: Advice) -> None:
        self._advice = advice
        self._update()

    def excuse(self, reason: str) -> None:
        self._advice, self._excuse = None, sentence(reason)
        self._update()

    def _update(self) -> None:
        self.redraw()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        advice = self._advice
        if advice is None:
            return 2 + len(wrap(self._excuse, width - 4))
        cards = 1 + 2 * len(still_to_come(advice)) if advice.remembers else 0
        return 5 + len(wrap(reasons(advice), width - 4)) + cards

    def paint(self, canvas: Canvas) -> None:
        palette, advice = self.palette, self._advice
        whole = Region(0, 0, canvas.width, canvas.height)
        x, y, width = 2, 1, canvas.width - 4
        title, hint = "Coach", "closes"
        if advice:
            title += ": with memory" if advice.remembers else ": this round"
            hint = "closes" if advice.remembers else "adds memory"
            canvas.text(x, y, "Your chance of paying", palette.muted)
            stand, change = advice.odds.stand, advice.odds.change
            self._paint_bar(canvas, Region(x, 2, width, 1), "Stand", stand, stand <= change)
            self._paint_bar(canvas, Region(x, 3, width, 1), "Change", change, change < stand)
            y = 4
        for row in wrap(reasons(advice) if advice else self._excuse, width):
            canvas.text(x, y, row, palette.text)
            y += 1
        if advice and advice.remembers:
            self._paint_cards(canvas, x, y, still_to_come(advice))
        canvas.box(whole, palette.accent)
        canvas.text(2, 0, f" {title} ", palette.text, bold=True)
        hint = fit(f" {self._key} {hint} ", width)
        canvas.text(whole.right - 2 - len(hint), whole.bottom - 1, hint, palette.muted)
        canvas.hotspots.append((whole, "screen.coach"))

    def _paint_bar(self, canvas: Canvas, area: Region, move: str, risk: float, best: bool) -> None:
        palette, length = self.palette, area.width - 14
        color, filled = palette.good if best else palette.bad, round(risk * length)
        canvas.text(area.x, area.y, move, palette.text, bold=best)
        x = canvas.text(area.x + 7, area.y, "▇" * filled, color)
        x = canvas.text(x, area.y, "·" * (length - filled), palette.line)
        canvas.text(x, area.y, f"{percent(risk):>5}{' ◄' * best}", color, bold=best)

    def _paint_cards(
        self, canvas: Canvas, x: int, y: int, groups: list[tuple[str, ByRank]]
    ) -> None:
        palette = self.palette
        for index, (label, cards) in enumerate(groups):
            canvas.text(x, y, label, palette.muted)
            if index == 0:
                y += 1
                canvas.text(x, y, _RANK_ROW, palette.accent, bold=True)
            counts = (str(cards[rank] or "·").rjust(len(rank_sign(rank))) for rank in RANKS)
            canvas.text(x, y + 1, " ".join(counts), palette.text)
            y += 2
