"""How the game ended."""

from textual.app import ComposeResult
from textual.widgets import Static

from sys_tui.presenter.pages import ResultsPage
from sys_tui.tui.felt.banner import Banner
from sys_tui.tui.screens.base import PageScreen
from sys_tui.tui.widgets.commands import KeyFooter
from sys_tui.tui.widgets.text import toned
from sys_tui.tui.widgets.text_table import TextTable
from sys_tui.words.narration import Line, Tone, ordinal
from sys_tui.words.results import FIGURES, headline, ranking


class ResultsScreen(PageScreen[ResultsPage]):
    DEFAULT_CLASSES = "-column"
    HAS_CHAT = True

    def can_show(self, page: object) -> bool:
        return isinstance(page, ResultsPage) and page.frame is self.page.frame

    def compose(self) -> ComposeResult:
        frame, view = self.page.frame, self.page.frame.view
        yield Banner(*headline(view), " ".join(str(view.hands[seat]) for seat in view.winners[:3]))
        yield TextTable("Standings")
        if frame.unsaved:
            yield Static(
                toned(Line(f"This game was not saved: {frame.unsaved}.", "bad")), id="unsaved"
            )
        yield from filter(None, [self.chat])
        yield self.buttons
        yield KeyFooter()

    def on_mount(self) -> None:
        frame, view, standings = self.page.frame, self.page.frame.view, self.query_one(TextTable)
        standings.add_columns("", "Player", *(figure.heading for figure in FIGURES))
        height = 1 + (2 * len(frame.players) + 13 + 4 * bool(self.chat) <= self.app.size.height)
        for place, seat in ranking(view):
            player = frame.players[seat]
            level = player.bot or "you" * (seat == view.seat)
            name = f"{player.name} ({level})" if level else player.name
            figures = (figure.of(view, seat) for figure in FIGURES)
            tone: Tone = "heading" if place == 1 else "own" if seat == view.seat else "plain"
            standings.add_texts([ordinal(place), name, *figures], tone, height)
