"""A dialog that asks for a line of text, and says what is wrong with it."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Input

from sys_tui.tui.screens.dialogs import Dialog
from sys_tui.tui.widgets.bars import Caption
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.line_input import LineInput
from sys_tui.words.narration import Line, sentence


class Ask(Dialog[str]):
    """`accept` returns the text to answer with, or raises ValueError with the reason."""

    AUTO_FOCUS = "Input"

    def __init__(
        self, question: str, accept: Callable[[str], str], initial: str = "", problem: str = ""
    ) -> None:
        super().__init__()
        self._question, self._accept = question, accept
        self._input = LineInput(initial)
        self._problem = Caption(Line(problem, "bad"), id="problem")

    def compose(self) -> ComposeResult:
        with Container(classes="dialog"):
            yield Caption(Line(self._question, "own"))
            yield self._input
            yield self._problem
            yield Buttons(Button("OK", "submit"), Button("Cancel", "close"))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.app.guard.note("go_on")
        self.action_submit()

    def action_submit(self) -> None:
        try:
            self.answer(self._accept(self._input.value))
        except ValueError as error:
            self._problem.line = Line(sentence(str(error)), "bad")
            self._input.focus()
