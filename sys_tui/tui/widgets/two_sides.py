"""One line, with a text at each end. It is laid out only when it comes into sight."""

from rich.cells import cell_len
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from sys_tui.tui.fitting import fit, pad
from sys_tui.tui.widgets.text import TONES
from sys_tui.words.narration import Line


class TwoSides(Visual):
    def __init__(self, left: Line, right: Line, if_room: str = "") -> None:
        """`if_room` goes before the left text."""
        self._left, self._right, self._if_room = left, right, if_room

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        left, right = self._left, self._right
        aside = fit(right.text, max(width * 3 // 5, width - cell_len(left.text) - 2))
        room = width - cell_len(aside)
        before = self._if_room * (cell_len(self._if_room + left.text) < room)
        text = pad(fit(left.text, room - len(before) - 1), room - len(before))
        parts = [(before, TONES["rule"]), (text, TONES[left.tone]), (aside, TONES[right.tone])]
        # A list's cursor is bold, and its colours are the only ones that can be read on it.
        content = Content(before + text + aside) if style.bold else Content.assemble(*parts)
        return content.render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1
