"""The open commands as key bindings, and the line that shows them."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from sys_tui.presenter.commands import Command
from sys_tui.terminal.textual_internals import key_name

_GAP = "  "


class KeyFooter(Static):
    """Textual's Footer has a widget for each key, which doubles the nodes to be styled."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._keys: dict[str, Content] = {}
        self._hovered: str | None = None

    def on_mount(self) -> None:
        self._follow(self.screen)
        self.screen.bindings_updated_signal.subscribe(self, self._follow, immediate=True)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._draw(self._keys, self._key_at(event))

    def on_leave(self) -> None:
        self._draw(self._keys, None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if key := self._key_at(event):
            self.app.simulate_key(key)

    def _follow(self, screen: Screen[Any]) -> None:
        first_keys: dict[str, Binding] = {}
        for _, binding, _, _ in screen.active_bindings.values():
            if binding.show:
                first_keys.setdefault(binding.action, binding)
        self._draw({each.key: self._words(each) for each in first_keys.values()}, self._hovered)

    def _words(self, binding: Binding) -> Content:
        key = self.app.get_key_display(binding)
        return Content.assemble((key, "bold $accent"), " ", binding.description)

    def _draw(self, keys: dict[str, Content], hovered: str | None) -> None:
        if (list(keys.items()), hovered) != (list(self._keys.items()), self._hovered):
            self._keys, self._hovered = keys, hovered
            lit = (w.stylize("$accent on $hover") if k == hovered else w for k, w in keys.items())
            self.update(Content(_GAP).join(lit), layout=False)

    def _key_at(self, event: events.MouseEvent) -> str | None:
        x = event.screen_x - self.content_region.x
        for key, words in self._keys.items():
            if 0 <= x < words.cell_length:
                return key
            x -= words.cell_length + len(_GAP)
        return None


def bindings_for(commands: Sequence[Command], width: int, takes_focus: bool) -> list[Binding]:
    """With `takes_focus`, a focused widget may want keys such as Enter, and gets them first."""
    shown = _fitting([command for command in commands if command.in_footer], width)
    return [
        Binding(
            key_name(key),
            f"app.command({command.name!r})",
            command.label,
            show=command in shown,
            priority=len(key) == 1 or not takes_focus,
        )
        for command in commands
        for typed in command.keys
        for key in dict.fromkeys([typed, typed.upper() if len(typed.upper()) == 1 else typed])
    ]


def _fitting(commands: list[Command], width: int) -> list[Command]:
    """Where room is short, "Go on" goes, as any key does that; then the keys that have buttons."""
    dispensable = sorted(commands, key=lambda c: (c.name != "go_on", not c.button))
    while sum(cell_len(c.keys[0] + c.label) + 3 for c in dispensable) > width:
        del dispensable[: 2 if dispensable[0].is_move else 1]  # never one move without the other
    return dispensable
