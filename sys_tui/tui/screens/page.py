"""What every screen shares: guarded buttons, and a notice when the terminal is too small."""

from typing import TYPE_CHECKING, Generic, TypeVar

from rich.console import RenderableType
from textual.geometry import Size

from sys_tui.terminal.reference_cycles import CycleFreeScreen
from sys_tui.terminal.shortcut import CellScreen
from sys_tui.tui.widgets.bars import KeyBar
from sys_tui.tui.widgets.buttons import Buttons

if TYPE_CHECKING:
    from sys_tui.tui.base_app import BaseApp

MIN_SIZE = Size(40, 20)
Result = TypeVar("Result")


class BaseScreen(CellScreen[Result], CycleFreeScreen[Result], Generic[Result]):
    ALLOW_SELECT = False
    AUTO_FOCUS = "Buttons"
    HORIZONTAL_BREAKPOINTS = [
        (0, "-tiny"),
        (MIN_SIZE.width, "-narrow"),
        (76, "-mid"),
        (120, "-wide"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-flat"), (MIN_SIZE.height, "-short"), (24, "-even"), (34, "-tall")]

    if TYPE_CHECKING:

        @property
        def app(self) -> "BaseApp": ...  # type: ignore[override]

    def __init__(self) -> None:
        super().__init__()
        self.shown_at: float | None = None
        """When the player first saw what a press would now answer."""

    @property
    def too_small(self) -> bool:
        return self.app.size.width < MIN_SIZE.width or self.app.size.height < MIN_SIZE.height

    def on_screen_resume(self) -> None:
        self.shown_at = self.app.guard.clock()

    def on_resize(self) -> None:
        # Everything loses the focus while the terminal is too small.
        if self.AUTO_FOCUS and not self.too_small:
            self.call_after_refresh(self._refocus, self.AUTO_FOCUS)

    def _refocus(self, selector: str) -> None:
        if not self.focused:
            self.query(selector).focus()

    def on_buttons_pressed(self, event: Buttons.Pressed) -> None:
        event.stop()
        self.guarded(event.source, event.action)

    def guarded(self, source: str, action: str) -> None:
        """Run an action, unless the press is a repeat that was meant for something earlier."""
        shown_at = None if self.too_small else self.shown_at
        self.app.guard.press(
            source, shown_at, self, lambda: self.call_next(self.run_action, action)
        )


class Page(BaseScreen[None]):
    """A whole screen, as opposed to a dialog."""

    KEY_BAR = KeyBar

    def go_back(self) -> None:
        """Close a page that was opened over another."""
        if len(self.app.screen_stack) <= 2:
            self.app.exit()
        elif self.is_active:
            self.app.pop_screen()

    def render(self) -> RenderableType:
        if not self.too_small:
            return super().render()
        width, height = self.app.size
        return (
            f"Terminal too small: {width}x{height}.\n"
            f"The game needs {MIN_SIZE.width}x{MIN_SIZE.height}."
        )
