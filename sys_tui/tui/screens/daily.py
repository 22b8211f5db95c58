"""The daily deal: a puzzle on the felt with its story beside it, and then the day's score."""

from textual.app import ComposeResult
from textual.containers import Container

from sys_tui.presenter.pages import DailyScorePage, PuzzlePage
from sys_tui.tui.felt.banner import Banner
from sys_tui.tui.felt.prompt import Prompt
from sys_tui.tui.felt.widget import Felt
from sys_tui.tui.screens.base import PageScreen
from sys_tui.tui.widgets.footer import KeyFooter
from sys_tui.tui.widgets.text import TextPanel
from sys_tui.tui.widgets.title_bar import TitleBar
from sys_tui.words.narration import Line
from sys_tui.words.prompts import prompt_for


class PuzzleScreen(PageScreen[PuzzlePage]):
    AUTO_FOCUS = ""
    BINDINGS = [("up", "scroll_story(-1)"), ("down", "scroll_story(1)")]

    @property
    def decision(self) -> int | None:
        return self.page.frame.decision if self.page.frame else None

    def compose(self) -> ComposeResult:
        self._story = TextPanel("The story", id="story")
        yield TitleBar()
        yield Container(Felt(), Container(self._story, id="side"), id="middle")
        yield Container(Prompt(), self.buttons, id="controls")
        yield KeyFooter()

    def draw(self, old: PuzzlePage | None) -> None:
        page, prompt = self.page, Line("Dealing…", "rule")
        if page.frame:
            prompt = page.explanation[0] if page.explanation else prompt_for(page.frame)
        hint = "See the Story" if self.has_class("-narrow") else "Needs memory"
        needs_memory = bool(page.frame and page.frame.view.round > 1)
        self.query_one(TitleBar).show(page.title, hint * needs_memory)
        self.query_one(Felt).show(page.frame)
        self.query_one(Prompt).show(prompt)
        self._story.show((*page.explanation, *page.position))
        self._story.scroll_home(animate=False)
        self.set_class(page.log_toggled, "-log-toggled")
        self.set_class(bool(page.explanation), "-coaching")

    def action_scroll_story(self, lines: int) -> None:
        self._story.scroll_relative(y=lines, animate=False)


class DailyScoreScreen(PageScreen[DailyScorePage]):
    DEFAULT_CLASSES = "-column"

    def compose(self) -> ComposeResult:
        yield Banner(self.page.headline, "There are ten more tomorrow.", "TS TH TD")
        yield TextPanel("The daily deal", self.page.lines)
        yield self.buttons
        yield KeyFooter()
