"""Textual's OptionList, over rows that may change while someone is choosing among them."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.visual import VisualType
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from sys_tui.presenter.pages import Row
from sys_tui.tui.messages import CommandChosen
from sys_tui.tui.widgets.text import by_touch
from sys_tui.tui.widgets.two_sides import TwoSides
from sys_tui.words.narration import Line, Tone


class RowList(OptionList):
    BINDINGS = [Binding("space", "select", show=False)]
    ASIDE: Tone = "rule"

    @dataclass
    class Picked(Message):
        rows: "RowList"
        row: Row
        click: Offset | None = None

        def as_command(self, name: str) -> CommandChosen:
            return CommandChosen(name, self.row.key, "enter" * (self.click is None), self.click)

    def __init__(
        self, title: str, id: str | None = None, empty: str = "", explains: bool = False
    ) -> None:
        super().__init__(id=id, classes="panel")
        self.border_title = Content(title)
        self.rows: Sequence[Row] = ()
        self._explains = explains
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
        prompts: list[VisualType | None] = []
        for row in rows:
            prompts.append(self._prompt(row))
            if self._explains and (row.detail or by_touch(self)):  # a finger needs the room
                prompts.append(None)
        self.set_options(prompts or [Option(self._empty, disabled=True)])
        self.scroll_y = top
        if rows:
            same = (index for index, row in enumerate(rows) if chosen and row.key == chosen.key)
            self.highlighted = next(same, min(place, len(rows) - 1))

    def _prompt(self, row: Row) -> VisualType:
        aside = Line(row.aside, "rule" if row.tone == "rule" else self.ASIDE)
        detail = row.detail * self._explains
        return TwoSides(Line(row.text, row.tone), aside, more=row.below, detail=detail)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """OptionList fails on a page key that comes before the list has been laid out."""
        return not action.startswith("page_") or bool(self.scrollable_content_region)

    def action_select(self) -> None:
        if self.chosen:
            self.post_message(self.Picked(self, self.chosen))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # which would pass it on as if it were Enter
        if (index := event.style.meta.get("option")) is not None and index < len(self.rows):
            self.highlighted = index
            self.take_click(event.screen_offset)

    def take_click(self, spot: Offset) -> None:
        if self.chosen:
            self.post_message(self.Picked(self, self.chosen, spot))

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
