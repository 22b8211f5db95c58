"""A Textual app on a terminal of its own, near or far."""

import asyncio
import sys
from collections.abc import Hashable, Iterator
from typing import Any

from rich.console import RenderableType
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.cache import LRUCache
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.screen import Screen
from textual.strip import Strip
from textual.theme import Theme

from sys_tui.terminal.abilities import Abilities
from sys_tui.terminal.cells import from_segments
from sys_tui.terminal.driver import LinkDriver
from sys_tui.terminal.link import Link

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

    def on_load(self) -> None:
        # From Python 3.12 Textual makes every task in the loop start eagerly, which breaks SSH.
        asyncio.get_running_loop().set_task_factory(None)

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

    @property
    def open_driver(self) -> LinkDriver | None:
        """Our driver, at times when it may be painted on."""
        ready = self._running and self._screen_stack and not self._batch_count
        return self._driver if ready and isinstance(self._driver, LinkDriver) else None

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if not isinstance(self._driver, LinkDriver):
            super()._display(screen, renderable)
        elif driver := self.open_driver:
            driver.paint((x, y, from_segments(strip)) for x, y, strip in _strips(renderable))

    def _handle_exception(self, error: Exception) -> None:
        """Keep the error for whoever runs the app: Textual's report would show local variables."""
        self._exception = self._exception or error
        self._return_code = 1
        self._exception_event.set()
        self._close_messages_no_wait()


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
