"""Textual's DataTable, for rows of text that must stay text."""

from collections.abc import Iterable

from rich.style import Style
from rich.text import Text
from textual import events
from textual.actions import SkipAction
from textual.binding import Binding
from textual.content import Content
from textual.widgets import DataTable

from sys_tui.tui.messages import CommandChosen
from sys_tui.tui.themes import palette_of
from sys_tui.words.narration import Tone


class TextTable(DataTable[Text]):
    BINDINGS = [
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    def __init__(self, title: str, command: str) -> None:
        """A click on a row sends `command`."""
        super().__init__(classes="panel", cursor_type="row")
        self._command = command
        self.border_title = Content(title)

    def add_texts(self, texts: Iterable[str], tone: Tone = "plain") -> None:
        color, bold = palette_of(self).ink(tone)
        self.add_row(*(Text(text, Style(color=color, bold=bold), no_wrap=True) for text in texts))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # which would take two clicks to choose a row
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.move_cursor(row=row)
            self.post_message(CommandChosen(self._command, click=event.screen_offset))

    def action_select_cursor(self) -> None:
        raise SkipAction  # Enter is the screen's
