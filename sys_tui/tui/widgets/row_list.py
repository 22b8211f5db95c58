"""Textual's OptionList, over rows that may change while someone is choosing among them."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from sys_tui.presenter.pages import Row
from sys_tui.tui.widgets.two_sides import TwoSides
from sys_tui.words.narration import Line, Tone


class RowList(OptionList):
    BINDINGS = [Binding("space", "select", show=False)]
    ASIDE: Tone = "rule"

    def __init__(self, title: str, id: str | None = None, empty: str = "") -> None:
        super().__init__(id=id, classes="panel")
        self.border_title = Content(title)
        self.rows: Sequence[Row] = ()
        self._empty = Content.styled(empty, "$muted")

    @property
    def chosen(self) -> Row | None:
        return self.rows[self.highlighted] if self.rows and self.highlighted is not None else None

    def show(self, rows: Sequence[Row]) -> None:
        """The cursor stays on its row as the list moves."""
        if rows == self.rows and self.option_count:
            return
        chosen, place, top = self.chosen, self.highlighted or 0, self.scroll_y
        self.rows = rows
        prompts = [
            TwoSides(Line(text, tone), Line(aside, "rule" if tone == "rule" else self.ASIDE))
            for _, text, aside, tone, _ in rows
        ]
        self.set_options(prompts or [Option(self._empty, disabled=True)])
        self.scroll_y = top
        if rows:
            same = (index for index, row in enumerate(rows) if chosen and row.key == chosen.key)
            self.highlighted = next(same, min(place, len(rows) - 1))

    def action_cursor_up(self) -> None:
        """Past either end, the arrow keys move on to the next widget."""
        if self.highlighted:
            super().action_cursor_up()
        else:
            self.screen.focus_previous()

    def action_cursor_down(self) -> None:
        if (self.highlighted or 0) < len(self.rows) - 1:
            super().action_cursor_down()
        else:
            self.screen.focus_next()
