"""What the room's pages share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.binding import Binding

from sys_tui.room.visitor import Visitor
from sys_tui.tui.room.talk import ChatPanel, TalkBar
from sys_tui.tui.screens.page import Page

if TYPE_CHECKING:
    from sys_tui.tui.room.app import RoomApp

TALK = Binding("t", "app.talk", "Talk")
OPTIONS = Binding("o,O", "app.options", "Options")


class RoomPage(Page):
    KEY_BAR = TalkBar

    if TYPE_CHECKING:

        @property
        def app(self) -> RoomApp: ...  # type: ignore[override]

    @property
    def visitor(self) -> Visitor:
        return self.app.visitor

    def on_mount(self) -> None:
        self.room_changed()

    def room_changed(self) -> None:
        for panel in self.query(ChatPanel):
            panel.hear(self.visitor.heard)
