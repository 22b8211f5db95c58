"""Finished games and the statistics drawn from them."""

from collections.abc import Sequence

from sys_tui.engine.players import Player
from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import read
from sys_tui.presenter.pages import HistoryPage, StatisticsPage
from sys_tui.presenter.replay import Browsing, open_replay
from sys_tui.presenter.session import Session
from sys_tui.presenter.venue import Venue
from sys_tui.store.db.store import Store
from sys_tui.store.db.summaries import GameSummary, Stats, account_of
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.game_lists import GameList, StoredGames
from sys_tui.words.narration import count
from sys_tui.words.results import places

LISTED = 10
_FETCHED_AT_ONCE = 50


class History(Browsing):
    def __init__(self, session: Session, games: GameList, account: str | None = None) -> None:
        super().__init__(session)
        self._games, self._account = games, account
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
            if not player.bot and self._account in (None, player.account)
        ]
        return people[0] if len(people) == 1 else None


class Statistics(Browsing):
    def __init__(self, session: Session, page: StatisticsPage) -> None:
        super().__init__(session)
        self._page = page

    def page(self) -> StatisticsPage:
        return self._page


async def open_history(venue: Venue) -> None:
    history = History(venue.session, StoredGames(venue.database, venue.account), venue.account)
    await history.more()
    venue.session.open(history)


async def open_statistics(venue: Venue) -> None:
    account = account_of(venue.player)

    def rank(store: Store) -> tuple[Stats, ...]:
        found = [*store.leaderboard(_rivals(venue)), *store.leaderboard("bot:")]
        by_account = {each.account: each for each in [*found, store.stats(account)] if each}
        return tuple(sorted(by_account.values(), key=lambda stats: -stats.rating))

    page = StatisticsPage(await venue.database.ask(rank), account)
    venue.session.open(Statistics(venue.session, page))


async def list_best(venue: Venue) -> None:
    best = await venue.database.ask(lambda store: store.leaderboard(_rivals(venue), LISTED))
    lines = [
        f"{place}. {stats.name}, {stats.rating:.0f}: won {stats.wins} of {stats.games}."
        for place, stats in enumerate(best, 1)
    ]
    read(venue.session, "Leaderboard", lines or ["Nobody is rated yet."])


async def list_latest(venue: Venue) -> None:
    lines = [
        f"{number}. {count(game.rounds, 'round')}: "
        f"{places(game.places, (player.name for player in game.players))}."
        for number, game in enumerate(await _latest(venue), 1)
    ]
    read(venue.session, "Your latest games", lines or ["You have finished no games here."])


async def latest_game(venue: Venue, typed: str) -> tuple[SavedGame, int]:
    """The very latest, unless a number is given, and this person's seat in it."""
    listed = {str(number): game for number, game in enumerate(await _latest(venue), 1)}
    if (game := listed.get(typed or "1")) is None:
        raise ValueError("give the number of a game that history lists")
    saved = await venue.database.ask(lambda store: store.finished_game(game.id))
    return saved, [*map(account_of, saved.players)].index(account_of(venue.player))


async def _latest(venue: Venue) -> list[GameSummary]:
    return await StoredGames(venue.database, account_of(venue.player)).page(0, LISTED)


def _rivals(venue: Venue) -> str:
    """The start of the accounts among which this person is ranked."""
    return "room:" if venue.session.policy.in_room else "local:"
