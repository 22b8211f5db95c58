"""Finished games, each a key away from its replay."""

import time
from collections.abc import Sequence

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from sys_tui.engine.players import Player
from sys_tui.store.db.summaries import GameSummary
from sys_tui.store.saved_game import StoreError
from sys_tui.table.game_lists import GameList
from sys_tui.table.replay import Replay
from sys_tui.tui.keys import bind
from sys_tui.tui.screens.page import Page
from sys_tui.tui.screens.replay import ReplayScreen
from sys_tui.tui.widgets.bars import KeyBar, TitleBar
from sys_tui.tui.widgets.listing import LazyRows, Listing, Row
from sys_tui.words.narration import count, listing, ordinal
from sys_tui.words.rulebook import rules_name

_PAGE = 50


class HistoryScreen(Page):
    AUTO_FOCUS = "Listing"
    DEFAULT_CLASSES = "-column"
    BINDINGS = [bind("leave", "Back"), Binding("escape", "leave", show=False)]

    def __init__(self, game_list: GameList, account: str | None = None) -> None:
        super().__init__()
        self._game_list, self._account = game_list, account
        self._games: dict[int, GameSummary] = {}
        self._pages_asked: set[int] = set()
        self._list = Listing("Finished games")

    def compose(self) -> ComposeResult:
        yield TitleBar("history")
        yield self._list
        yield KeyBar()

    def on_mount(self) -> None:
        self._fetch(0)

    def on_menu_chosen(self) -> None:
        if game := self._games.get(self._list.cursor):
            self._open(game)

    def action_leave(self) -> None:
        self.go_back()

    @work
    async def _fetch(self, page: int) -> None:
        try:
            size = await self._game_list.size()
            self._games.update(
                enumerate(await self._game_list.page(page * _PAGE, _PAGE), page * _PAGE)
            )
        except (StoreError, ValueError) as error:
            self.app.report(error)
            return
        self._list.caption = f"{count(size, 'game')} · Enter replays one" if size else ""
        self._list.show(LazyRows(range(size), self._row), "No game has been finished yet.")

    @work(exclusive=True, group="open")
    async def _open(self, game: GameSummary) -> None:
        try:
            replay = Replay(await self._game_list.game(game.id), self._own_seat(game.players))
        except (StoreError, ValueError) as error:
            self.app.report(error)
            return
        if self.is_active:
            self.app.push_screen(ReplayScreen(replay))

    def _own_seat(self, players: Sequence[Player]) -> int | None:
        people = [
            seat
            for seat, player in enumerate(players)
            if not player.bot and self._account in (None, player.account)
        ]
        return people[0] if len(people) == 1 else None

    def _row(self, index: int) -> Row:
        game = self._games.get(index)
        if game is None:
            if (page := index // _PAGE) not in self._pages_asked:
                self._pages_asked.add(page)
                self._fetch(page)
            return Row("…", tone="rule")
        seat = self._own_seat(game.players)
        winners = [p.name for p, place in zip(game.players, game.places, strict=True) if place == 1]
        place = "" if seat is None else f"{ordinal(game.places[seat])} of {len(game.players)}"
        when = time.strftime("%d %b %H:%M", time.localtime(game.at)) if game.at else ""
        left, right = f"{game.id:>5}  {place:<11}{listing(winners)} won", when[:6]
        if self.size.width >= 70:
            right = f"{rules_name(game.rules):>11} {count(game.rounds, 'round'):>10}  {when}"
        return Row(left, right, "good" if seat is not None and game.places[seat] == 1 else "plain")
