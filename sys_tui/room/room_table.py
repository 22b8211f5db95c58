"""A table in the card room: its people gather, play a game, and may play again."""

import logging
from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from sys_tui.engine.players import Player
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from sys_tui.room.chat import new_chat
from sys_tui.room.config import RoomConfig
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.autosave import Autosave
from sys_tui.table.live_game import LiveGame
from sys_tui.table.setup import DEFAULT_SEATS, Setup, fill_seats

log = logging.getLogger("sys_tui.room")


class RoomTable:
    def __init__(
        self,
        name: str,
        code: str | None,
        setup: Setup,
        database: DatabaseThread,
        config: RoomConfig,
        on_end: Callable[["RoomTable"], None],
    ) -> None:
        self.name = name
        self.code = code
        """The invitation; None for a public table."""
        self.setup = setup
        """Who will play the next game, and how. The opener is its first person."""
        self.game: LiveGame | None = None
        self.ready: set[str] = set()
        """The accounts that have asked for a rematch."""
        self.chat = new_chat()
        self.last_attended = monotonic()
        self._database, self._config, self._on_end = database, config, on_end

    @property
    def running(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def people(self) -> list[Player]:
        return [player for player in self.setup.players if not player.bot]

    @property
    def opener(self) -> Player | None:
        return next(iter(self.people), None)

    def seats(self, account: str) -> bool:
        return account in self.setup.accounts

    def seat_numbers(self, account: str) -> tuple[int, ...]:
        """What this account plays in the table's game: one seat, or none to watch."""
        players = self.game.setup.players if self.game and self.seats(account) else ()
        return tuple(number for number, player in enumerate(players) if player.account == account)

    def add(self, person: Player) -> None:
        """A person comes before the bots, and if need be takes the seat of one."""
        people = [*self.people, person]
        if len(people) > MAX_PLAYERS:
            raise ValueError(f"{self.name} is full")
        levels = [player.bot for player in self.setup.players if player.bot]
        self._seat(people, levels[: MAX_PLAYERS - len(people)])

    def remove(self, account: str) -> None:
        if self.game and self.running:
            for number in self.seat_numbers(account):
                self.game.give_up(number)
        players = tuple(player for player in self.setup.players if player.account != account)
        self.setup = replace(self.setup, players=players)
        self.ready.discard(account)

    def set_bots(self, levels: list[str]) -> None:
        if len(self.people) + len(levels) > MAX_PLAYERS:
            raise ValueError(f"a table has at most {MAX_PLAYERS} seats")
        self._seat(self.people, levels)

    def start(self) -> None:
        if len(self.setup.players) < MIN_PLAYERS:
            self.setup = replace(self.setup, players=fill_seats(self.people, DEFAULT_SEATS))
        place = {"name": self.name, "code": self.code}
        self._run(
            LiveGame(self.setup, Autosave(self._database, rated=self.setup.rated, room=place))
        )
        log.info("table %r starts a game for %d", self.name, len(self.setup.players))

    def restore(self, saved: SavedGame) -> None:
        self._run(LiveGame.resume(saved, self._database, saved.speed))

    def close(self) -> None:
        if self.game:
            self.game.close()

    def _run(self, game: LiveGame) -> None:
        self.close()
        self.game, self.ready = game, set()
        game.use_clock(self._config.clock_for(len(self.people)))
        game.start(on_end=lambda: self._on_end(self))

    def _seat(self, people: list[Player], levels: list[str]) -> None:
        players = tuple(people)
        for level in levels:
            players = fill_seats(players, len(players) + 1, level)
        self.setup = replace(self.setup, players=players)
