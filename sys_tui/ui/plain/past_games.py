"""The room's leaderboard, and a visitor's own history and replays."""

from collections.abc import Callable
from typing import TypeVar

from sys_tui.engine.record import ScriptedGame
from sys_tui.host.archive import Archive
from sys_tui.store.db.store import Store
from sys_tui.store.db.summaries import GameSummary
from sys_tui.store.saved_game import StoreError
from sys_tui.ui.narration import card_words, count, narrate, ordinal
from sys_tui.ui.plain.commands import Command
from sys_tui.ui.plain.console import Console

LISTED = 10
T = TypeVar("T")


class PastGames:
    def __init__(self, archive: Archive, account: str, console: Console) -> None:
        self._archive, self._account, self._say = archive, account, console.say

    @property
    def commands(self) -> list[Command]:
        return [
            Command("top", "", "the leaderboard", lambda _: self._top()),
            Command("history", "", "your latest games", lambda _: self._history()),
            Command("replay", "NUMBER", "tell one of them with every card shown", self._replay),
        ]

    async def _top(self) -> None:
        best = await self._read(lambda store: store.leaderboard("room:", LISTED))
        for place, stats in enumerate(best, 1):
            record = f"won {stats.wins} of {stats.games}"
            self._say(f"{place}. {stats.name}, {stats.rating:.0f}: {record}.")
        if not best:
            self._say("Nobody is rated yet.")

    async def _history(self) -> None:
        games = await self._latest()
        for number, game in enumerate(games, 1):
            ranking = sorted(zip(game.places, (p.name for p in game.players), strict=False))
            places = ", ".join(f"{ordinal(place)} {name}" for place, name in ranking)
            self._say(f"{number}. {count(game.rounds, 'round')}: {places}.")
        if not games:
            self._say("You have finished no games here.")

    async def _replay(self, typed: str) -> None:
        listed = {str(number): game for number, game in enumerate(await self._latest(), 1)}
        if (summary := listed.get(typed)) is None:
            raise ValueError("give the number of a game that history lists")
        saved = await self._read(lambda store: store.finished_game(summary.id))
        game = ScriptedGame((player.name for player in saved.players), saved.rules, saved.script)
        self._say(*(line.text for line in narrate(game.open_view(), 0, saved.notes, card_words)))

    async def _latest(self) -> list[GameSummary]:
        return await self._read(lambda store: store.history(self._account, 0, LISTED))

    async def _read(self, job: Callable[[Store], T]) -> T:
        try:
            return await self._archive.ask(job)
        except StoreError:  # its message may name the server's files
            raise ValueError("past games cannot be read just now") from None
