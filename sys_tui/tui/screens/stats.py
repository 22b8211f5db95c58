"""Ratings, and one player's results in full."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.db.store import Store
from sys_tui.store.db.summaries import Stats
from sys_tui.store.saved_game import StoreError
from sys_tui.tui.keys import bind
from sys_tui.tui.screens.page import Page
from sys_tui.tui.widgets.bars import KeyBar, TitleBar
from sys_tui.tui.widgets.chart import Chart
from sys_tui.tui.widgets.listing import Listing, Row
from sys_tui.tui.widgets.text_panel import TextPanel
from sys_tui.words.narration import Line
from sys_tui.words.statistics import stats_lines


class StatsScreen(Page):
    """Ranks the bots and the accounts that start with `prefix`, and opens on `account`."""

    AUTO_FOCUS = "Listing"
    DEFAULT_CLASSES = "-column"
    BINDINGS = [bind("leave", "Back"), Binding("escape", "leave", show=False)]

    def __init__(self, database: DatabaseThread, prefix: str, account: str) -> None:
        super().__init__()
        self._database, self._prefix, self._account = database, prefix, account
        self._ranked: list[Stats] = []
        self._figures = TextPanel("Results")
        self._ranking = Listing("Leaderboard")
        self._rating = Chart("Rating, game by game")
        self._accuracy = Chart("Accuracy, game by game")

    def compose(self) -> ComposeResult:
        yield TitleBar("statistics")
        with Container(id="figures"):
            yield self._figures
            with Container(id="ranking"):
                yield self._ranking
                yield self._rating
                yield self._accuracy
        yield KeyBar()

    def on_mount(self) -> None:
        self._load()

    def on_menu_highlighted(self) -> None:
        if self._ranked:
            stats = self._ranked[self._ranking.cursor]
            self._figures.show(stats_lines(stats))
            self._rating.show(stats.trend)
            self._accuracy.show(stats.accuracy_trend)

    def action_leave(self) -> None:
        self.go_back()

    def _rank(self, store: Store) -> list[Stats]:
        found = [*store.leaderboard(self._prefix), *store.leaderboard("bot:")]
        by_account = {
            stats.account: stats for stats in [*found, store.stats(self._account)] if stats
        }
        return sorted(by_account.values(), key=lambda stats: -stats.rating)

    @work
    async def _load(self) -> None:
        try:
            self._ranked = await self._database.ask(self._rank)
        except StoreError as error:
            self.app.report(error)
            return
        accounts = [stats.account for stats in self._ranked]
        rows = [
            Row(
                f"{place:>2} {stats.name}{' (bot)' * stats.is_bot}",
                f"{stats.wins}/{stats.games} won {stats.rating:5.0f}",
                "own" if stats.account == self._account else "plain",
            )
            for place, stats in enumerate(self._ranked, 1)
        ]
        self._figures.show([Line("Finish a game, and your results will be here.", "rule")])
        self._ranking.show(rows, "Nobody is rated yet.")
        self._ranking.move_to(accounts.index(self._account) if self._account in accounts else 0)
