"""Chat on the screen: what has been said, and the line being typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual import events

from sys_tui.room.chat import Said
from sys_tui.room.config import MAX_CHAT_LENGTH
from sys_tui.tui.widgets.bars import KeyBar
from sys_tui.tui.widgets.canvas import Canvas
from sys_tui.tui.widgets.text_panel import TextPanel
from sys_tui.words.narration import Line

if TYPE_CHECKING:
    from sys_tui.tui.room.app import RoomApp


def edited(draft: str, event: events.Key | events.Paste) -> str:
    if isinstance(event, events.Paste):
        draft += event.text
    elif event.key == "backspace":
        draft = draft[:-1]
    elif event.key == "ctrl+u":
        draft = ""
    elif event.key == "ctrl+w":
        draft = "".join(draft.rstrip().rpartition(" ")[:2])
    elif event.character and event.is_printable:
        draft += event.character
    return draft[:MAX_CHAT_LENGTH]


class ChatPanel(TextPanel, can_focus=False):
    def __init__(self) -> None:
        super().__init__("Chat", follow=True)
        self.caption = "t to talk"
        self._heard: list[Said] = []

    def hear(self, heard: list[Said]) -> None:
        if heard != self._heard:
            self._heard = heard
            self.show(
                Line(f"{said.name}: {said.text}") if said.name else Line(said.text, "good")
                for said in heard
            )

    def paint(self, canvas: Canvas) -> None:
        canvas.hotspots.append((self.size.region, "app.talk"))
        super().paint(canvas)


class TalkBar(KeyBar):
    """The key bar, which gives way to the message while one is being typed."""

    if TYPE_CHECKING:

        @property
        def app(self) -> RoomApp: ...  # type: ignore[override]

    def paint(self, canvas: Canvas) -> None:
        draft, palette = self.app.draft, self.palette
        if draft is None:
            super().paint(canvas)
            return
        x = canvas.text(0, 0, " Say ", palette.on_accent, palette.accent, bold=True) + 1
        hint = "Enter sends, Esc cancels"
        if x + cell_len(draft) + len(hint) + 3 < canvas.width:
            canvas.text(canvas.width - len(hint) - 1, 0, hint, palette.muted, action="app.hush")
        while draft and cell_len(draft) > canvas.width - x - 2:
            draft = draft[1:]
        canvas.text(
            canvas.text(x, 0, draft, palette.text), 0, " ", palette.background, palette.text
        )
