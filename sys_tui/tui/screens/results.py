"""How the game ended."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from sys_tui.presenter.pages import ResultsPage
from sys_tui.table.frame import Frame
from sys_tui.tui.felt.banner import Banner
from sys_tui.tui.fitting import pad
from sys_tui.tui.screens.base import PageScreen
from sys_tui.tui.widgets.commands import KeyFooter
from sys_tui.tui.widgets.text import TextPanel, toned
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
        yield Standings(frame, lines_free=self.app.size.height - (16 if self.chat else 12))
        if frame.unsaved:
            yield Static(
                toned(Line(f"This game was not saved: {frame.unsaved}.", "bad")), id="unsaved"
            )
        yield from filter(None, [self.chat])
        yield self.buttons
        yield KeyFooter()


class Standings(TextPanel):
    """Text, and not a DataTable, which takes several times as long to draw in a busy room."""

    def __init__(self, frame: Frame, lines_free: int) -> None:
        super().__init__("Standings")
        view, rows = frame.view, [["", "Player", *(figure.heading for figure in FIGURES)]]
        tones: list[Tone] = ["rule"]
        for place, seat in ranking(view):
            player = frame.players[seat]
            level = player.bot or "you" * (seat == view.seat)
            name = f"{player.name} ({level})" if level else player.name
            rows.append([ordinal(place), name, *(figure.of(view, seat) for figure in FIGURES)])
            tones.append("heading" if place == 1 else "own" if seat == view.seat else "plain")
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        while len(widths) > 2 and sum(widths) + 2 * len(widths) > self.app.size.width - 2:
            widths.pop()
        lines = map(Line, ("  ".join(map(pad, row, widths)).rstrip() for row in rows), tones)
        gap = "\n" * (1 + (2 * len(rows) <= lines_free))
        self.text.update(Content(gap).join(map(toned, lines)))
