"""The sentence under the felt, which changes as often as the felt does."""

from textual.reactive import var

from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.canvas_widget import CanvasWidget
from sys_tui.tui.fitting import wrap_within
from sys_tui.words.narration import Line


class Prompt(CanvasWidget):
    line: var[Line] = var(Line(""))

    def watch_line(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        color, bold = self.palette.ink(self.line.tone)
        rows = wrap_within(self.line.text, canvas.width - 2, canvas.height)
        for y, row in enumerate(rows, (canvas.height - len(rows)) // 2):
            canvas.centred(canvas.width // 2, y, row, color, bold=bold)
