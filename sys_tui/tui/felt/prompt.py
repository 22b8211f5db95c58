"""The sentence under the felt, which changes as often as the felt does."""

from textual.reactive import var

from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.canvas_widget import CanvasWidget
from sys_tui.tui.fitting import fit, wrap
from sys_tui.words.narration import Line


class Prompt(CanvasWidget):
    line: var[Line] = var(Line(""))

    def watch_line(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        color, bold = self.palette.ink(self.line.tone)
        width = canvas.width - 2
        rows = wrap(self.line.text, width)
        if len(rows) > canvas.height > 0:
            rows[canvas.height - 1 :] = [fit(" ".join(rows[canvas.height - 1 :]), width)]
        for y, row in enumerate(rows, (canvas.height - len(rows)) // 2):
            canvas.centred(canvas.width // 2, y, row, color, bold=bold)
