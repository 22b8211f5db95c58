"""Finished games and the statistics drawn from them."""

from collections.abc import Sequence

from sys_tui.engine.players import Player
from sys_tui.presenter.commands import command
from sys_tui.presenter.pages import HistoryPage, StatisticsPage
from sys_tui.presenter.replay import Browsing, open_replay
from sys_tui.presenter.session import Session
from sys_tui.table.game_lists import GameList

_FETCHED_AT_ONCE = 50


class History(Browsing):
    def __init__(self, session: Session, games: GameList) -> None:
        super().__init__(session)
        self._games = games
        self._page = HistoryPage((), 0)

    def page(self) -> HistoryPage:
        return self._page

    @command("list older games")
    async def more(self) -> None:
        listed, total = self._page.games, await self._games.size()
        older = await self._games.page(len(listed), _FETCHED_AT_ONCE)
        rows = ((game, self._own_seat(game.players)) for game in older)
        self._page = HistoryPage((*listed, *rows), total)

    @command(
        "replay the chosen game",
        "Replay",
        "enter space",
        argument="NUMBER",
        button=True,
        in_footer=False,
    )
    async def replay(self, number: str) -> None:
        if number not in (str(game.id) for game, _ in self._page.games):
            raise ValueError("choose a game from the list")
        saved = await self._games.game(int(number))
        open_replay(self.session, saved, self._own_seat(saved.players))

    def _own_seat(self, players: Sequence[Player]) -> int | None:
        people = [
            seat
            for seat, player in enumerate(players)
            if not player.bot and self._games.account in (None, player.account)
        ]
        return people[0] if len(people) == 1 else None


class Statistics(Browsing):
    def __init__(self, session: Session, page: StatisticsPage) -> None:
        super().__init__(session)
        self._page = page

    def page(self) -> StatisticsPage:
        return self._page
