"""Something to read, which leaves the question below it in sight."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Vertical

from sys_tui.presenter.pages import HelpPage, Page, ReadingPage
from sys_tui.tui.screens.base import Dialog
from sys_tui.tui.widgets.text import TextPanel, by_touch
from sys_tui.words.narration import Line, sentence
from sys_tui.words.rulebook import rulebook

_OWN_KEYS = {
    "↑ ↓ wheel": "Scroll the log or a list.",
    "ctrl+p": "Search every command.",
    "ctrl+l": "Repaint the screen.",
    "drag": "Select text, and copy it.",
}


class ReadingDialog(Dialog[ReadingPage]):
    AUTO_FOCUS = "TextPanel"

    def can_show(self, page: Page) -> bool:
        return page == self.page

    def compose(self) -> ComposeResult:
        yield Vertical(TextPanel(*self.page), self.buttons, classes="reading")


class HelpDialog(Dialog[HelpPage]):
    AUTO_FOCUS = "TextPanel"

    def compose(self) -> ComposeResult:
        rules = rulebook(self.page.rules)
        split = next(index for index, line in enumerate(rules) if index and line.tone == "heading")
        keys = () if by_touch(self) else self._keys()
        lines = [*rules[:split], *keys, *rules[split:]]
        if code := self.state.guest_code:
            lines.insert(0, Line(f"To return to your seat, connect with the name {code}", "good"))
        yield Vertical(TextPanel("Help", lines), self.buttons, classes="reading")

    def _keys(self) -> Iterator[Line]:
        yield Line("Keys", "heading")
        keys = [(" ".join(each.keys), each.meaning) for each in self.page.commands if each.keys]
        for key, meaning in (*keys, *_OWN_KEYS.items()):
            yield Line(f"{key:<12} {sentence(meaning)}")
