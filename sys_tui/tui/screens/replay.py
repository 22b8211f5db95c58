"""A finished game, played back on the real table."""

import asyncio

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from sys_tui.ai.review import Decision
from sys_tui.table.replay import Replay
from sys_tui.table.reviews import review_seat
from sys_tui.tui.keys import bind
from sys_tui.tui.screens.felt_screen import FeltScreen
from sys_tui.tui.widgets.buttons import Button
from sys_tui.tui.widgets.timeline import Timeline
from sys_tui.words.coaching import verdict
from sys_tui.words.prompts import prompt_for


class ReplayScreen(FeltScreen):
    BINDINGS = [
        Binding("space,enter,p,P", "play", "Play", key_display="Space"),
        Binding("right", "step(1)", "Step", key_display="←→"),
        Binding("left", "step(-1)", show=False),
        Binding("]", "step_round(1)", "Round", key_display="[ ]"),
        Binding("[", "step_round(-1)", show=False),
        Binding("g,G", "ask_round", "Go to"),
        Binding("v,V", "view", "View"),
        Binding("r,R", "review", "Review"),
        bind("coach", "Coach"),
        Binding("escape", "leave", show=False),
        bind("log", "Log"),
        bind("help", "Help", show=False),
        bind("leave", "Back"),
    ]

    def __init__(self, replay: Replay, under_review: bool = False) -> None:
        super().__init__()
        self._replay, self._under_review = replay, under_review
        self._graded: dict[int, Decision] = {}
        """The viewing seat's decisions, by the number of events before each."""
        self._timer: Timer | None = None

    def compose_controls(self) -> ComposeResult:
        yield self.prompt
        yield Timeline(self._replay.rounds).data_bind(ReplayScreen.frame)
        yield self.buttons

    def on_mount(self) -> None:
        self._show()
        self._grade()

    @work(exclusive=True, group="grade")
    async def _grade(self) -> None:
        if (seat := self._replay.seat) is not None:
            review = await asyncio.to_thread(review_seat, self._replay.saved, seat)
            self._graded = {len(each.view.events): each for each in review.decisions}
            self._show_prompt()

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
        from sys_tui.tui.screens.ask import Ask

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
        self._graded = {}
        self._show()
        self._grade()

    def action_review(self) -> None:
        from sys_tui.tui.screens.review import ReviewScreen

        self._show()
        if self._under_review:
            self.go_back()
        elif self.is_active:
            self.app.push_screen(ReviewScreen(self._replay.saved, self._replay.seat))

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
        self._show_prompt()
        self.buttons.show(
            Button("◄◄", "step_round(-1)", replay.told > 1, quiet=True),
            Button("◄", "step(-1)", replay.told > 1, quiet=True),
            Button("Pause" if playing else "Play ", "play"),
            Button("►", "step(1)", not replay.at_end, quiet=True),
            Button("►►", "step_round(1)", not replay.at_end, quiet=True),
            Button("View", "view", quiet=True),
            Button("Review", "review", quiet=True),
        )

    def _show_prompt(self) -> None:
        if decision := self._graded.get(self._replay.told):
            self.prompt.line = verdict(decision)
        elif self.frame:
            self.prompt.line = prompt_for(self.frame)
