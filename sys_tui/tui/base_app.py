"""What the local game and a card room's visitor share: the look, the keys and moving about."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from textual.binding import Binding
from textual.screen import Screen

from sys_tui.engine.rules import Rules
from sys_tui.store.keys import DEFAULT_KEYS
from sys_tui.terminal.abilities import Abilities
from sys_tui.terminal.app import LinkedApp
from sys_tui.terminal.link import Link
from sys_tui.tui.keys import with_capitals
from sys_tui.tui.press_guard import PressGuard
from sys_tui.tui.themes import Palette, palette_for


class BaseApp(LinkedApp, inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("app.tcss")
    BINDINGS = [
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("ctrl+l", "repaint", show=False, priority=True),
    ]

    MORE_KEYS: tuple[tuple[str, str], ...] = ()
    """For the help screen."""

    palette: Palette

    def __init__(
        self,
        link: Link | None,
        abilities: Abilities,
        theme: str,
        keys: Mapping[str, str] = DEFAULT_KEYS,
    ) -> None:
        super().__init__(link, abilities)
        self.guard = PressGuard()
        self.keys = keys
        self._apply_theme(theme)

    def on_load(self) -> None:
        rebound = self.keys.items() - DEFAULT_KEYS.items()
        self.set_keymap({action: with_capitals(keys) for action, keys in rebound})

    def choose_theme(self, name: str) -> None:
        self._apply_theme(name)

    def _apply_theme(self, name: str) -> None:
        self.theme_name = name
        self.palette = palette_for(name, self.abilities.colors)
        self.set_class(self.abilities.colors == "true", "-shades", update=False)
        self.use_theme(self.palette.theme)

    def get_key_display(self, binding: Binding) -> str:
        return "Enter" if binding.key == "enter" else super().get_key_display(binding)

    def go(self, page: Screen[Any]) -> None:
        """Show a page in place of the current one and any dialogs over it."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(page)
        else:
            self.push_screen(page)

    def show_help(self, rules: Rules) -> None:
        from sys_tui.tui.screens.help import help_screen

        self.push_screen(help_screen(rules, self.keys, self.MORE_KEYS))

    def start_lesson(self, pupil: str, speed: str) -> None:
        from sys_tui.tui.screens.lesson import LessonScreen

        if len(self.screen_stack) == 2:  # not twice for a double click
            self.push_screen(LessonScreen(pupil, speed))

    def report(self, problem: Exception) -> None:
        from sys_tui.tui.screens.dialogs import Choose

        self.push_screen(Choose(f"That did not work: {problem}.", "OK"))

    def action_repaint(self) -> None:
        self.repaint_terminal()
