"""Small questions and notices, over the screen that raised them."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.screen import ModalScreen

from sys_tui.tui.keys import bind
from sys_tui.tui.screens.page import BaseScreen, Result
from sys_tui.tui.widgets.bars import Caption
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.text_panel import TextPanel
from sys_tui.words.narration import Line


class Dialog(BaseScreen[Result], ModalScreen[Result]):
    BINDINGS = [Binding("escape", "close", show=False)]

    def action_close(self) -> None:
        self.answer(None)

    def answer(self, result: Result | None) -> None:
        if self.is_active:  # a second press may arrive before the dialog has gone
            self.dismiss(result)


class Confirm(Dialog[bool]):
    BINDINGS = [Binding("y,Y", "yes", show=False), Binding("n,N", "close", show=False)]

    def __init__(self, question: str, yes: str, no: str) -> None:
        super().__init__()
        self._question, self._yes, self._no = question, yes, no

    def compose(self) -> ComposeResult:
        with Container(classes="dialog"):
            yield Caption(Line(self._question, "own"))
            yield Buttons(Button(f"{self._yes} (y)", "yes"), Button(f"{self._no} (n)", "close"))

    def action_yes(self) -> None:
        self.answer(True)


class Choose(Dialog[str]):
    """Answers with the label of the button pressed."""

    def __init__(self, question: str, *labels: str) -> None:
        super().__init__()
        self._question, self._labels = question, labels

    def compose(self) -> ComposeResult:
        with Container(classes="dialog"):
            caption = Caption(Line(self._question, "own"))
            caption.styles.height = 3 + len(self._question) // 40
            yield caption
            yield Buttons(*(Button(label, f"choose({label!r})") for label in self._labels))

    def action_choose(self, label: str) -> None:
        self.answer(label)


class Reader(Dialog[None]):
    """A page of text, such as the help."""

    AUTO_FOCUS = "TextPanel"
    BINDINGS = [
        Binding("enter,space", "close", show=False),
        bind("help", "Close", show=False),
        bind("leave", "Close", show=False),
    ]

    def __init__(self, title: str, lines: Iterable[Line]) -> None:
        super().__init__()
        self._panel = TextPanel(title, lines)

    def compose(self) -> ComposeResult:
        with Container(classes="reader"):
            yield self._panel
            yield Buttons(Button("Close", "close"), focusable=False)

    def action_help(self) -> None:
        self.action_close()

    def action_leave(self) -> None:
        self.action_close()
