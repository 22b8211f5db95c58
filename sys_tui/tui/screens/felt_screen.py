"""The felt, the log and the coach, bound to one frame: what a live table and a replay share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.reactive import var

from sys_tui.table.coach import ask_coach
from sys_tui.table.frame import Frame
from sys_tui.tui.felt.widget import Felt
from sys_tui.tui.keys import bind
from sys_tui.tui.screens.page import Page
from sys_tui.tui.widgets.bars import Caption, TitleBar
from sys_tui.tui.widgets.buttons import Buttons
from sys_tui.tui.widgets.rules_log import RulesLog

if TYPE_CHECKING:
    from sys_tui.ai.coach import Advice
    from sys_tui.tui.widgets.coach_panel import CoachPanel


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
        self._coach: CoachPanel | None = None
        self._coach_remembers = self._coach_spoke = False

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

    def watch_frame(self, old: Frame | None, frame: Frame | None) -> None:
        """A coach that was asked early waits for the decision, and goes once it is made."""
        if self._coach and old and frame and old.view != frame.view:
            if self._coach_spoke:
                self._close_coach()
            elif frame.view.turn == frame.view.seat:
                self._consult(self._coach)

    async def advice(self, remembers: bool) -> Advice:
        assert self.frame
        return await ask_coach(self.frame.view, remembers)

    def action_coach(self) -> None:
        from sys_tui.tui.widgets.coach_panel import CoachPanel

        if self._coach and (self._coach_remembers or not self._coach_spoke):
            self._close_coach()
        elif self.frame:
            self._coach_remembers = self._coach is not None
            if self._coach is None:
                self._coach = CoachPanel(self.app.keys["coach"].split(",")[0])
                self.query_one("#side").mount(self._coach, before=0)
                self.add_class("-coaching")
            self._consult(self._coach)

    @work(exclusive=True, group="coach")
    async def _consult(self, coach: CoachPanel) -> None:
        self._coach_spoke = True
        try:
            coach.show(await self.advice(self._coach_remembers))
        except ValueError as error:
            self._coach_spoke = bool(self.frame and self.frame.decision)
            self._coach_remembers = self._coach_spoke
            coach.excuse(str(error))

    def _close_coach(self) -> None:
        if self._coach:
            self.workers.cancel_group(self, "coach")
            self._coach.remove()
            self._coach = None
            self.remove_class("-coaching")

    def action_scroll_log(self, lines: int) -> None:
        self.rules_log.scroll_by(lines)

    def action_log(self) -> None:
        self.toggle_class("-log-toggled")

    def action_help(self) -> None:
        if self.frame:
            self.app.show_help(self.frame.view.rules)
