"""A finished game, played back on the real table."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from sys_tui.presenter.pages import ReplayPage
from sys_tui.tui.messages import CommandChosen
from sys_tui.tui.screens.felt import FeltScreen
from sys_tui.tui.widgets.text import Sentence


class Timeline(Sentence):
    """The rounds along one line: click one to go there."""

    ALLOW_SELECT = False
    _rounds = _now = 1

    def show(self, now: int, rounds: int) -> None:
        self._now, self._rounds = now, rounds
        self.on_resize()

    def on_resize(self) -> None:
        width, rounds, parts = self.size.width, self._rounds, []
        roomy = width // rounds > len(str(rounds))
        for number in range(1, rounds + 1):
            length = width * number // rounds - width * (number - 1) // rounds
            labelled = length >= len(str(number)) and (
                roomy or number == self._now or number % 5 == 0
            )
            label = str(number) * labelled
            if number == self._now:
                parts.append((label.center(max(1, length)), "$on-accent on $accent"))
            else:
                parts.append(
                    (label.center(length, "─"), "$accent" if number < self._now else "$muted")
                )
        self.say(Content.assemble(*parts))

    def on_click(self, event: events.Click) -> None:
        number = ((event.x + 1) * self._rounds - 1) // self.size.width + 1
        self.post_message(
            CommandChosen("go_to_round", str(min(number, self._rounds)), click=event.screen_offset)
        )


class ReplayScreen(FeltScreen[ReplayPage]):
    def can_show(self, page: object) -> bool:
        return isinstance(page, ReplayPage) and page.whole_game is self.page.whole_game

    def compose_controls(self) -> ComposeResult:
        yield Timeline()
        yield self.buttons

    def draw(self, old: ReplayPage | None) -> None:
        super().draw(old)
        now, rounds = self.page.frame.view.round, self.page.rounds
        self.title_bar.show(self.page.title, f"Round {now} of {rounds}")
        self.query_one(Timeline).show(now, rounds)
