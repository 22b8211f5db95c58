"""A table outlives its games: people gather at it, play, and may play again."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from sys_tui.engine.events import Settled
from sys_tui.engine.players import Player
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.evening import Evening
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.autosave import Autosave
from sys_tui.table.chat import new_chat
from sys_tui.table.live_game import LiveGame
from sys_tui.table.policy import OWN_MACHINE, Policy
from sys_tui.table.scoring import for_next_game, with_call, with_game
from sys_tui.table.setup import DEFAULT_SEATS, Setup, fill_seats


class Table:
    """People are told apart by account. Those who share this machine's keyboard all have None."""

    def __init__(
        self,
        setup: Setup,
        database: DatabaseThread,
        policy: Policy = OWN_MACHINE,
        name: str = "",
        code: str | None = None,
        on_game_over: Callable[["Table"], None] = lambda _: None,
    ) -> None:
        self.name = name
        self.code = code
        """The invitation; None for a public table."""
        self.setup = setup
        """Who will play the next game, and how. The opener is its first person."""
        self.game: LiveGame | None = None
        self.ready: set[str | None] = set()
        """The accounts that have asked for a rematch."""
        self.evening = Evening()
        self.calls: dict[Player, int] = {}
        """Which seat each onlooker says will pay this round."""
        self.watchers: tuple[str, ...] = ()
        self.chat = new_chat()
        self.last_attended = monotonic()
        self._last_autosave: Autosave | None = None
        self._database, self._policy, self._on_game_over = database, policy, on_game_over

    @property
    def running(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def keeps_seats(self) -> bool:
        """For people who are away: through a game, and through a match."""
        return self.running or bool(self.evening.games_left)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.setup.players if not player.bot]

    def opened_by(self, account: str | None) -> bool:
        return bool(self.setup.players) and self.setup.opener.account == account

    def seats(self, account: str | None) -> bool:
        return account in self.setup.accounts

    def seat_numbers(self, account: str | None) -> tuple[int, ...]:
        """What this account plays in the table's game. With no seat, it watches."""
        if self.game is None:
            return ()
        players = self.game.setup.players
        return tuple(seat for seat in sorted(self.game.people) if players[seat].account == account)

    def add(self, person: Player) -> None:
        """A person comes before the bots, and if need be takes the seat of one."""
        if len(self.people) == MAX_PLAYERS:
            raise ValueError(f"{self.name} is full")
        self._seat((*self.people, person))

    def rename(self, account: str, name: str) -> None:
        self._seat(tuple(replace(p, name=name) if p.account == account else p for p in self.people))

    def remove(self, account: str | None) -> None:
        if self.game and self.running:
            for number in self.seat_numbers(account):
                self.game.resign(number)
        players = tuple(player for player in self.setup.players if player.account != account)
        self.setup = replace(self.setup, players=players)
        self.ready.discard(account)

    def arrange(self, setup: Setup) -> None:
        if self._policy.in_room and [p for p in setup.players if not p.bot] != self.people:
            raise ValueError("in a room, people take and leave their own seats")
        if setup.match != self.setup.match and self.evening.games_left:
            raise ValueError("a match is under way: end it first")
        if setup.clock is not None and not self._policy.in_room:
            raise ValueError("only a table in a card room has a clock")
        self.setup = setup

    def start(self) -> None:
        if len(self.setup.players) < MIN_PLAYERS:
            self.setup = replace(self.setup, players=fill_seats(self.people, DEFAULT_SEATS))
        self.evening = for_next_game(self.evening, self.setup.match)
        self._run(LiveGame(self.setup, self._autosave(None)))
        self.setup = self.setup.next_game()

    def resume(self, saved: SavedGame) -> None:
        """The table takes the game's players, rules and coach, and keeps its own speed."""
        setup = Setup(saved.players, saved.rules, self.setup.speed, saved.seed, not saved.rated)
        self.evening = saved.evening or Evening()
        self.setup = replace(self.setup, clock=(saved.room or {}).get("clock"))
        setup = replace(setup, match=self.evening.length, clock=self.setup.clock)
        game = LiveGame.resume(setup, self._autosave(saved.id), saved)
        staying = (p for seat, p in enumerate(saved.players) if p.bot or seat in game.people)
        self.setup = replace(setup, players=tuple(staying), seed=self.setup.seed)
        self._run(game)

    def end_match(self) -> None:
        """A game that is running becomes its last."""
        self._keep(replace(self.evening, length=self.evening.played + self.running))
        if self._last_autosave and not self.running:
            self._last_autosave.end_match()
        self.ready = set()

    def put_game_away(self) -> None:
        """One that is running stays saved."""
        if self.game:
            self.game.close()
        self.game, self.ready = None, set()

    def _seat(self, players: tuple[Player, ...]) -> None:
        """These people, and then the bots, under names that none of them has."""
        levels = [player.bot for player in self.setup.players if player.bot]
        for level in levels[: MAX_PLAYERS - len(players)]:
            players = fill_seats(players, len(players) + 1, level)
        self.setup = replace(self.setup, players=players)

    def _autosave(self, game_id: int | None) -> Autosave:
        place = {"name": self.name, "code": self.code, "clock": self.setup.clock}
        room = place if self._policy.in_room else None
        autosave = self._last_autosave = Autosave(self._database, self._policy, game_id, room)
        autosave.evening = self.evening
        return autosave

    def _run(self, game: LiveGame) -> None:
        self.put_game_away()
        self.game, self.calls = game, {}
        game.on_settled = self._score_calls
        if self._policy.in_room:
            own = self.setup.clock
            game.use_clock(self._policy.seconds_for(len(self.people)) if own is None else own)
        game.start(on_end=self._score_game)

    def _score_calls(self, result: Settled) -> None:
        calls, self.calls = self.calls, {}
        for caller, seat in calls.items():
            self._keep(with_call(self.evening, caller, seat in result.paid))

    def _score_game(self) -> None:
        if self.game and self.game.finished:
            self.evening = with_game(self.evening, self.game.finished_game())
        self._on_game_over(self)

    def _keep(self, evening: Evening) -> None:
        self.evening = evening
        if self.game and self.game.autosave and self.running:
            self.game.autosave.evening = evening
            self.game.autosave.keep_notes(self.game.notes)
