"""Ratings, and one player's results in full."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Sparkline

from sys_tui.presenter.pages import Row, StatisticsPage
from sys_tui.store.db.summaries import Stats
from sys_tui.tui.screens.base import PageScreen
from sys_tui.tui.widgets.commands import KeyFooter
from sys_tui.tui.widgets.row_list import RowList
from sys_tui.tui.widgets.text import TextPanel
from sys_tui.tui.widgets.title_bar import TitleBar
from sys_tui.words.narration import Line
from sys_tui.words.statistics import stats_lines


class StatisticsScreen(PageScreen[StatisticsPage]):
    AUTO_FOCUS = "RowList"
    DEFAULT_CLASSES = "-column"

    def compose(self) -> ComposeResult:
        yield TitleBar().show("statistics")
        with Container(id="columns"):
            yield TextPanel("Results", [Line("Finish a game, and they will be here.", "rule")])
            with Container(id="ranking"):
                yield RowList("Leaderboard: rating, skill", empty="Nobody is rated yet.")
                for figure in ("Rating", "Accuracy"):
                    yield (chart := Sparkline(id=figure, classes="panel"))
                    chart.border_title = f"{figure}, game by game"
        yield self.buttons
        yield KeyFooter()

    def on_mount(self) -> None:
        ranked, account, board = self.page.ranked, self.page.account, self.query_one(RowList)
        board.show(
            [
                Row(
                    stats.account,
                    f"{place:>2} {stats.name}{' (bot)' * stats.is_bot}",
                    f"{stats.wins}/{stats.games} won {stats.rating:5.0f} {_skill(stats):>3}",
                    "own" if stats.account == account else "plain",
                )
                for place, stats in enumerate(ranked, 1)
            ]
        )
        board.highlighted = next((n for n, s in enumerate(ranked) if s.account == account), 0)

    def on_option_list_option_highlighted(self) -> None:
        stats = self.page.ranked[self.query_one(RowList).highlighted or 0]
        self.query_one(TextPanel).show(stats_lines(stats))
        for chart, trend in zip(
            self.query(Sparkline), (stats.trend, stats.accuracy_trend), strict=True
        ):
            chart.data = trend if len(trend) > 1 else None
            chart.border_subtitle = (
                f"from {min(trend):.0f} to {max(trend):.0f}" if chart.data else "Too few games yet"
            )


def _skill(stats: Stats) -> str:
    return f"{stats.skill.figure:.0f}" if stats.skill.decisions else "-"
