"""The line above a screen: what it is about on the left, and its status on the right."""

from textual.widgets import Static

from sys_tui.tui.widgets.two_sides import TwoSides
from sys_tui.words.narration import Line
from sys_tui.words.rulebook import GAME_TITLE


class TitleBar(Static):
    ALLOW_SELECT = False
    _texts: tuple[str, str, str] | None = None

    def show(self, subject: str, status: str = "", warning: str = "") -> "TitleBar":
        if self._texts != (texts := (subject, status, warning)):
            self._texts = texts
            left = Line(warning, "bad") if warning else Line(subject, "own")
            before = "" if warning else f"{GAME_TITLE} · "
            self.update(TwoSides(left, Line(status, "heading"), before), layout=False)
        return self
