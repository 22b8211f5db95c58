"""A replay's rounds along one line: click one to go there."""

from textual.reactive import var

from sys_tui.table.frame import Frame
from sys_tui.tui.widgets.canvas import Canvas
from sys_tui.tui.widgets.painted import Painted


class Timeline(Painted):
    frame: var[Frame | None] = var(None)

    def __init__(self, rounds: int) -> None:
        super().__init__()
        self._rounds = rounds

    def watch_frame(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self.frame is None:
            return
        palette, now, width = self.palette, self.frame.view.round, canvas.width - 4
        roomy = width // self._rounds > len(str(self._rounds))
        for number in sorted(range(1, self._rounds + 1), key=lambda number: number == now):
            start, end = (2 + width * edge // self._rounds for edge in (number - 1, number))
            fits = end - start >= len(str(number))
            label = str(number) if fits and (roomy or number == now or number % 5 == 0) else ""
            action = f"screen.round({number})"
            if number == now:
                text = label.center(max(1, end - start))
                canvas.text(start, 0, text, palette.on_accent, palette.accent, action=action)
            else:
                color = palette.accent if number < now else palette.muted
                canvas.text(start, 0, label.center(end - start, "─"), color, action=action)
