"""Runs a Textual app over a Link. Every use of Textual's internals is in this file."""

import asyncio
import re
import sys
from collections.abc import Hashable, Iterator
from typing import Any

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.cache import LRUCache
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.driver import Driver
from textual.geometry import Size
from textual.keys import KEY_NAME_REPLACEMENTS, _character_to_key
from textual.screen import Screen
from textual.strip import Strip
from textual.theme import Theme

from sys_tui.ui.terminal import decoder
from sys_tui.ui.terminal.abilities import Abilities
from sys_tui.ui.terminal.link import Link
from sys_tui.ui.terminal.painter import Painter

MAX_SIZE = Size(240, 80)
MAX_WAITING_INPUT = 64

# The alternate screen, no cursor, no wrapping, mouse buttons and drags, and marked pastes.
# Nothing here asks the terminal a question, so no answer can turn up later at the prompt.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h"
LEAVE = "\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?1049l\x1b[?25h"


_parsed: LRUCache[Hashable, list[RuleSet]] = LRUCache(256)


class SharedStylesheet(Stylesheet):
    """Parses each piece of CSS once for each theme, however many apps use it."""

    def _parse_rules(self, *args: Any, **options: Any) -> list[RuleSet]:
        key = (*args, *options.values(), *self._variables.values())
        if (rules := _parsed.get(key)) is None:
            rules = _parsed[key] = super()._parse_rules(*args, **options)
        return rules

    def reparse(self) -> None:
        self.parse()


class LinkedApp(App[None], inherit_bindings=False):
    """An app on a terminal of its own, which shares nothing with other apps in the process.

    Without a link it uses Textual's own driver: in tests, and on Windows.
    """

    ENABLE_COMMAND_PALETTE = False

    def __init__(self, link: Link | None, abilities: Abilities) -> None:
        super().__init__(driver_class=LinkDriver if link else None)
        self.stylesheet = SharedStylesheet(variables=self.theme_variables)
        self.link = link
        self.abilities = abilities
        self.animation_level = "none"
        # Each would add a widget to every screen, and neither is used.
        self._disable_tooltips = self._disable_notifications = True
        if link:
            # Textual would point the process's streams at this app, and apply the process's
            # NO_COLOR to it.
            self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]
            self._filters.clear()
            self.no_color = False

    async def serve(self) -> None:
        """Run until the app exits, and raise whatever made it crash."""
        await self.run_async()
        if self._exception:
            raise self._exception

    def use_theme(self, theme: Theme) -> None:
        self.register_theme(theme)
        if self.is_running:
            self.theme = theme.name
        else:  # or the first frame would be styled twice
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())

    def repaint_terminal(self) -> None:
        if isinstance(self._driver, LinkDriver):
            self._driver.start_afresh()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if not isinstance(self._driver, LinkDriver):
            super()._display(screen, renderable)
        elif self._running and not self._batch_count:
            self._driver.paint(renderable)

    def _handle_exception(self, error: Exception) -> None:
        """Keep the error for whoever runs the app: Textual's report would show local variables."""
        self._exception = self._exception or error
        self._return_code = 1
        self._exception_event.set()
        self._close_messages_no_wait()


class LinkDriver(Driver):
    def __init__(self, app: LinkedApp, **options: Any) -> None:
        super().__init__(app, **options)
        assert app.link
        self._linked_app = app
        self._link = app.link
        self._decoder = decoder.Decoder()
        self._painter = Painter(0, 0, app.abilities)
        self._decoder_timer: asyncio.TimerHandle | None = None
        self._active = False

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

    def paint(self, update: RenderableType | None) -> None:
        for x, y, strip in _strips(update):
            self._painter.put(x, y, strip)
        if not self._link.congested:
            self.drained()

    def start_afresh(self) -> None:
        """Forget what the terminal shows, and draw all of it again."""
        assert self._size
        self._painter = Painter(*self._size, self._linked_app.abilities)
        self._app.call_later(self._app.refresh, layout=True)

    def drained(self) -> None:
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


def _strips(update: RenderableType | None) -> Iterator[tuple[int, int, Strip]]:
    if isinstance(update, LayoutUpdate):
        for y, line in enumerate(update.strips, update.region.y):
            x = update.region.x
            for piece in line:
                yield x, y, piece
                x += piece.cell_length
    elif isinstance(update, ChopsUpdate):
        for y, left, right in update.spans:
            for end, (x, strip) in zip(update.chop_ends[y], update.chops[y].items(), strict=False):
                if strip is not None and x < right and end > left:
                    yield x, y, strip if end <= right else strip.crop(0, right - x)
