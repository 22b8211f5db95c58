"""The felt and the log, bound to one frame: what a live table and a replay share."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.reactive import var

from sys_tui.host.frame import Frame
from sys_tui.ui.felt.widget import Felt
from sys_tui.ui.keys import bind
from sys_tui.ui.screens.page import Page
from sys_tui.ui.widgets.bars import Caption, TitleBar
from sys_tui.ui.widgets.buttons import Buttons
from sys_tui.ui.widgets.rules_log import RulesLog


class FeltScreen(Page):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("up", "scroll_log(-1)", show=False),
        Binding("down", "scroll_log(1)", show=False),
        Binding("pageup", "scroll_log(-10)", show=False),
        Binding("pagedown", "scroll_log(10)", show=False),
        Binding("home", "scroll_log(-1000000)", show=False),
        Binding("end", "scroll_log(1000000)", show=False),
    ]
    LAST_BINDINGS = (bind("log", "Log"), bind("help", "Help"), bind("leave", "Leave"))

    frame: var[Frame | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self.title_bar = TitleBar()
        self.felt = Felt()
        self.rules_log = RulesLog()
        self.prompt = Caption(id="prompt")
        self.buttons = Buttons(focusable=False)

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with Container(id="middle"):
            yield self.felt.data_bind(FeltScreen.frame)
            with Container(id="side"):
                yield from self.compose_side()
        with Container(id="controls"):
            yield from self.compose_controls()
        yield self.KEY_BAR()

    def compose_controls(self) -> ComposeResult:
        yield self.prompt
        yield self.buttons

    def compose_side(self) -> ComposeResult:
        yield self.rules_log.data_bind(FeltScreen.frame)

    def action_scroll_log(self, lines: int) -> None:
        self.rules_log.scroll_by(lines)

    def action_log(self) -> None:
        self.toggle_class("-log-toggled")

    def action_help(self) -> None:
        if self.frame:
            self.app.show_help(self.frame.view.rules)
