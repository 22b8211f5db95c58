"""Carries a link's input to an app as events, and the app's cells to the link."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.keys import KEY_NAME_REPLACEMENTS, _character_to_key

from sys_tui.terminal import decoder
from sys_tui.terminal.cells import Cell
from sys_tui.terminal.painter import Painter

if TYPE_CHECKING:
    from sys_tui.terminal.app import LinkedApp

MAX_SIZE = Size(240, 80)
MAX_WAITING_INPUT = 64

# The alternate screen, no cursor, no wrapping, mouse buttons and drags, and marked pastes.
# Nothing here asks the terminal a question, so no answer can turn up later at the prompt.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h"
# The screen is wiped too: some terminals have no alternate one, and tmux spills it after a resize.
_WIPE = "\x1b[0m\x1b[H\x1b[J"
LEAVE = f"\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l{_WIPE}\x1b[?7h\x1b[?1049l\x1b[?25h"


class LinkDriver(Driver):
    def __init__(self, app: LinkedApp, **options: Any) -> None:
        super().__init__(app, **options)
        assert app.link
        self._linked_app = app
        self._link = app.link
        self._decoder = decoder.Decoder()
        self._painter = Painter(0, 0, app.abilities)
        self._decoder_timer: asyncio.TimerHandle | None = None
        self._active = self._frame_due = False

    def start_application_mode(self) -> None:
        self._active = True
        self._link.open(self)
        self._send(ENTER)
        self.resized()

    def disable_input(self) -> None:
        if self._decoder_timer:
            self._decoder_timer.cancel()

    def stop_application_mode(self) -> None:
        if self._active:
            self._send(LEAVE)
            self._active = False
            self._link.close()

    def close(self) -> None:
        self.stop_application_mode()

    def write(self, data: str) -> None:
        """Textual also sets the pointer and the clipboard, in codes that some terminals print."""
        if data == "\a":
            self._send(data)

    def _send(self, data: str) -> None:
        if self._active and data:
            self._link.write(data.encode())

    def paint(self, pieces: Iterable[tuple[int, int, Sequence[Cell]]]) -> None:
        """All that is painted in one turn of the event loop is sent as one frame."""
        for x, y, cells in pieces:
            self._painter.put(x, y, cells)
        if not self._frame_due:
            self._frame_due = True
            self._loop.call_soon(self.drained)

    def forget_screen(self) -> None:
        assert self._size
        self._painter = Painter(*self._size, self._linked_app.abilities)

    def start_afresh(self) -> None:
        self.forget_screen()
        self._app.call_later(self._app.refresh, layout=True)

    def drained(self) -> None:
        self._frame_due = False
        if not self._link.congested:
            self._send(self._painter.flush())

    def resized(self) -> None:
        width, height = self._link.size
        size = Size(min(width or 80, MAX_SIZE.width), min(height or 24, MAX_SIZE.height))
        self._size = size
        self._post(events.Resize(size, size))
        self.start_afresh()

    def input_ended(self) -> None:
        self.hung_up()

    def hung_up(self) -> None:
        with self._app._context():
            self._app.exit()

    def received(self, data: bytes) -> None:
        self.disable_input()
        self._deliver(self._decoder.feed(data, self._loop.time()))
        if self._decoder.deadline is not None:
            self._decoder_timer = self._loop.call_at(
                self._decoder.deadline, lambda: self._deliver(self._decoder.give_up())
            )

    def _deliver(self, tokens: list[decoder.Token]) -> None:
        if decoder.Key("ctrl+c") in tokens:
            self.hung_up()
            return
        room = max(0, MAX_WAITING_INPUT - self._app.message_queue_size)
        for token in tokens[:room]:
            if event := self._event(token):
                self._post(event)

    def _post(self, event: events.Event) -> None:
        # A link calls from outside the app's tasks, where another app may count as active.
        with self._app._context():
            self._app.post_message(event.set_sender(self._app))

    def _event(self, token: decoder.Token) -> events.Event | None:
        match token:
            case decoder.Key(name):
                return events.Key(name, None)
            case decoder.Character(text):
                name = text if text.isalnum() else _character_to_key(text)
                return events.Key(KEY_NAME_REPLACEMENTS.get(name, name), text)
            case decoder.Paste(text):
                return events.Paste("".join(filter(str.isprintable, re.sub(r"\s", " ", text))))
            case decoder.Mouse(x=x, y=y):
                return _mouse_event(token) if self._app.size.contains(x, y) else None


def _mouse_event(mouse: decoder.Mouse) -> events.MouseEvent | None:
    kinds: dict[int, type[events.MouseEvent]] = {
        0: events.MouseUp if mouse.released else events.MouseDown,
        32: events.MouseMove,
        64: events.MouseScrollUp,
        65: events.MouseScrollDown,
    }
    code = mouse.code & ~0b11100  # Shift, Alt and Ctrl make no difference
    if code not in kinds:
        return None
    return kinds[code](None, mouse.x, mouse.y, 0, 0, int(code < 64), False, False, False)
