"""A finished game, played back on the real table."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from sys_tui.host.replay import Replay
from sys_tui.ui.keys import bind
from sys_tui.ui.prompts import prompt_for
from sys_tui.ui.screens.felt_screen import FeltScreen
from sys_tui.ui.widgets.buttons import Button
from sys_tui.ui.widgets.timeline import Timeline


class ReplayScreen(FeltScreen):
    BINDINGS = [
        Binding("space,enter,p,P", "play", "Play", key_display="Space"),
        Binding("right", "step(1)", "Step", key_display="←→"),
        Binding("left", "step(-1)", show=False),
        Binding("]", "step_round(1)", "Round", key_display="[ ]"),
        Binding("[", "step_round(-1)", show=False),
        Binding("g,G", "ask_round", "Go to"),
        Binding("v,V", "view", "View"),
        Binding("escape", "leave", show=False),
        bind("log", "Log"),
        bind("help", "Help", show=False),
        bind("leave", "Back"),
    ]

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self._timer: Timer | None = None

    def compose_controls(self) -> ComposeResult:
        yield self.prompt
        yield Timeline(self._replay.rounds).data_bind(ReplayScreen.frame)
        yield self.buttons

    def on_mount(self) -> None:
        self._show()

    def guarded(self, source: str, action: str) -> None:
        self.call_next(self.run_action, action)  # here, quick clicks are the way to step

    def action_play(self) -> None:
        if self._timer:
            self._show()
            return
        if self._replay.at_end:
            self._replay.go_to_round(1)
        self._play_on()

    def _play_on(self) -> None:
        self._replay.step(1)
        self._show("normal", playing=not self._replay.at_end)

    def action_step(self, direction: int) -> None:
        self._replay.step(direction)
        self._show("fast" if direction > 0 else "instant")

    def action_step_round(self, direction: int) -> None:
        self._replay.step_round(direction)
        self._show()

    def action_round(self, number: int) -> None:
        self._replay.go_to_round(number)
        self._show()

    def action_ask_round(self) -> None:
        from sys_tui.ui.screens.ask import Ask

        rounds = self._replay.rounds

        def accept(typed: str) -> str:
            if typed.strip() not in map(str, range(1, rounds + 1)):
                raise ValueError(f"the rounds run from 1 to {rounds}")
            return typed

        def go(number: str | None) -> None:
            if number:
                self.action_round(int(number))

        self._show()
        self.app.push_screen(Ask(f"Go to which round, of {rounds}?", accept), go)

    def action_view(self) -> None:
        self._replay.next_seat()
        self._show()

    def action_leave(self) -> None:
        self.go_back()

    def _show(self, speed: str = "instant", playing: bool = False) -> None:
        replay = self._replay
        self.frame = frame = replay.frame(speed)
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(frame.seconds, self._play_on) if playing else None

        seen_as = "all cards" if replay.seat is None else f"as {frame.view.names[replay.seat]}"
        self.title_bar.show(f"replay, {seen_as}", f"Round {frame.view.round} of {replay.rounds}")
        self.prompt.line = prompt_for(frame)
        self.buttons.show(
            Button("◄◄", "step_round(-1)", replay.told > 1, quiet=True),
            Button("◄", "step(-1)", replay.told > 1, quiet=True),
            Button("Pause" if playing else "Play ", "play"),
            Button("►", "step(1)", not replay.at_end, quiet=True),
            Button("►►", "step_round(1)", not replay.at_end, quiet=True),
            Button("View", "view", quiet=True),
        )
