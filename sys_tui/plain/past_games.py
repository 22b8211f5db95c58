"""The leaderboard, and a player's own statistics, history, replays and reviews."""

import asyncio
from collections.abc import Callable, Iterator
from typing import TypeVar

from sys_tui.plain.commands import Command
from sys_tui.plain.console import Console
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.db.store import Store
from sys_tui.store.db.summaries import GameSummary, account_of
from sys_tui.store.saved_game import SavedGame, StoreError
from sys_tui.table.reviews import review_seat
from sys_tui.words.coaching import summary, verdict
from sys_tui.words.narration import card_words, count, narrate, ordinal
from sys_tui.words.statistics import stats_lines

LISTED = 10
T = TypeVar("T")


def retell(saved: SavedGame) -> Iterator[str]:
    """The whole game, with every card shown."""
    game = saved.played_out()
    return (line.text for line in narrate(game.open_view(), 0, saved.notes, card_words))


class PastGames:
    def __init__(self, database: DatabaseThread, account: str, console: Console) -> None:
        self._database, self._account, self._say = database, account, console.say

    @property
    def commands(self) -> list[Command]:
        return [
            Command("top", "", "the leaderboard", lambda _: self._top()),
            Command("stats", "", "your results", lambda _: self._stats()),
            Command("history", "", "your latest games", lambda _: self._history()),
            Command("replay", "[NUMBER]", "tell one of them with every card shown", self._replay),
            Command("review", "[NUMBER]", "grade your decisions in one of them", self._review),
        ]

    async def _top(self) -> None:
        prefix = "local:" if self._account.startswith("local:") else "room:"
        best = await self._read(lambda store: store.leaderboard(prefix, LISTED))
        for place, stats in enumerate(best, 1):
            record = f"won {stats.wins} of {stats.games}"
            self._say(f"{place}. {stats.name}, {stats.rating:.0f}: {record}.")
        if not best:
            self._say("Nobody is rated yet.")

    async def _stats(self) -> None:
        stats = await self._read(lambda store: store.stats(self._account))
        if stats is None:
            raise ValueError("you have no results yet")
        self._say(*(" ".join(line.text.split()) for line in stats_lines(stats)))

    async def _history(self) -> None:
        games = await self._latest()
        for number, game in enumerate(games, 1):
            ranking = sorted(zip(game.places, (p.name for p in game.players), strict=False))
            places = ", ".join(f"{ordinal(place)} {name}" for place, name in ranking)
            self._say(f"{number}. {count(game.rounds, 'round')}: {places}.")
        if not games:
            self._say("You have finished no games here.")

    async def _replay(self, typed: str) -> None:
        self._say(*retell(await self._game(typed)))

    async def _review(self, typed: str) -> None:
        saved = await self._game(typed)
        seat = [account_of(player) for player in saved.players].index(self._account)
        review = await asyncio.to_thread(review_seat, saved, seat)
        self._say(*(f"Round {each.view.round}. {verdict(each).text}" for each in review.decisions))
        self._say(*(line.text for line in summary(review)))
        if review.costliest:
            self._say(f"Your costliest moment was in round {review.costliest.view.round}.")

    async def _game(self, typed: str) -> SavedGame:
        """The latest, unless a number is given."""
        listed = {str(number): game for number, game in enumerate(await self._latest(), 1)}
        if (game := listed.get(typed or "1")) is None:
            raise ValueError("give the number of a game that history lists")
        return await self._read(lambda store: store.finished_game(game.id))

    async def _latest(self) -> list[GameSummary]:
        return await self._read(lambda store: store.history(self._account, 0, LISTED))

    async def _read(self, job: Callable[[Store], T]) -> T:
        try:
            return await self._database.ask(job)
        except StoreError:  # its message may name the server's files
            raise ValueError("past games cannot be read just now") from None
