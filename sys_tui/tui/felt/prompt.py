"""The sentence under the felt, which changes as often as the felt does."""

from sys_tui.tui.felt.canvas import Canvas
from sys_tui.tui.felt.canvas_widget import CanvasWidget, Look
from sys_tui.tui.fitting import wrap_within
from sys_tui.words.narration import Line


class Prompt(CanvasWidget):
    _line = Line("")

    def show(self, line: Line) -> None:
        if line != self._line:
            self._line = line
            self.redraw()

    def paint(self, look: Look) -> Canvas:
        canvas = Canvas(*look.size, look.palette.background)
        color, bold = look.palette.ink(self._line.tone)
        rows = wrap_within(self._line.text, canvas.width - 2, canvas.height)
        for y, row in enumerate(rows, (canvas.height - len(rows)) // 2):
            canvas.centred(canvas.width // 2, y, row, color, bold=bold)
        return canvas
