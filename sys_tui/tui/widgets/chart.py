"""A figure over time, as an area chart with its scale."""

from collections.abc import Sequence

from textual.geometry import Region

from sys_tui.tui.widgets.canvas import Canvas, fit
from sys_tui.tui.widgets.painted import Painted

_BARS = " ▁▂▃▄▅▆▇█"


class Chart(Painted):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self._values: Sequence[float] = ()

    def show(self, values: Sequence[float]) -> None:
        self._values = values
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        plot = Region(8, 1, canvas.width - 10, canvas.height - 2)
        values = self._values[-plot.width :] if plot.area > 0 else ()
        canvas.box(Region(0, 0, canvas.width, canvas.height), palette.line)
        canvas.text(2, 0, f" {fit(self._title, canvas.width - 6)} ", palette.text, bold=True)
        if len(values) < 2:
            canvas.centred(
                canvas.width // 2, canvas.height // 2, "Too few games yet", palette.muted
            )
            return
        low, high = min(values), max(values)
        canvas.text(1, plot.bottom - 1, f"{low:6.0f}", palette.muted)
        canvas.text(1, plot.y, f"{high:6.0f}", palette.muted)
        columns = [values[x * len(values) // plot.width] for x in range(plot.width)]
        eighths = [
            1 + round((v - low) / (high - low or 1) * (8 * plot.height - 1)) for v in columns
        ]
        for row in range(plot.height):
            bars = "".join(_BARS[max(0, min(8, level - 8 * row))] for level in eighths)
            canvas.text(plot.x, plot.bottom - 1 - row, bars, palette.good)
