"""A table outlives its games: people gather at it, play, and may play again."""

from collections.abc import Callable
from dataclasses import astuple, replace
from time import monotonic
from typing import Any

from sys_tui.engine.events import Settled
from sys_tui.engine.players import Player, is_bot_file
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.evening import Evening
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.autosave import Autosave
from sys_tui.table.chat import new_chat
from sys_tui.table.live_game import LiveGame
from sys_tui.table.policy import OWN_MACHINE, Policy
from sys_tui.table.scoring import following_bots, for_next_game, with_call, with_game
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
        """Who will play the next game, and how."""
        self.game: LiveGame | None = None
        self.ready: set[str | None] = set()
        """The accounts that have asked for a rematch."""
        self.evening = Evening()
        self.calls: dict[Player, int] = {}
        """Which seat each onlooker says will pay this round."""
        self.watchers: tuple[str, ...] = ()
        self.chat = new_chat()
        self.last_attended = monotonic()
        self._opener: str | None = None
        """An account. Until seats are moved, the opener is the first person."""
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

    @property
    def has_company(self) -> bool:
        """Whether it has people on more than one link."""
        return len(self.setup.accounts) + len(self.watchers) > 1

    @property
    def opener(self) -> Player:
        """A visitor's bot cannot start a game, so it gives way to the first person."""
        people = sorted(self.people, key=lambda p: (p.is_program, p.account != self._opener))
        return people[0] if people else self.setup.opener

    def opened_by(self, account: str | None) -> bool:
        return bool(self.setup.players) and self.opener.account == account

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
        players = list(self.setup.players)
        players.insert(max(self.setup.people, default=-1) + 1, person)
        if len(players) > MAX_PLAYERS:
            players.remove(next(player for player in reversed(players) if player.bot))
        self._seat(players)

    def rename(self, account: str, name: str) -> None:
        players = self.setup.players
        self._seat([replace(p, name=name) if p.account == account else p for p in players])

    def remove(self, account: str | None) -> None:
        if self.game and self.running:
            for number in self.seat_numbers(account):
                self.game.resign(number)
        self._seat([player for player in self.setup.players if player.account != account])
        self.ready.discard(account)

    def arrange(self, setup: Setup) -> None:
        if self._policy.in_room and any(is_bot_file(player.bot) for player in setup.players):
            raise ValueError("a room runs no files")
        if self._policy.in_room and {p for p in setup.players if not p.bot} != set(self.people):
            raise ValueError("in a room, people take and leave their own seats")
        if setup.match != self.setup.match and self.evening.games_left:
            raise ValueError("a match is under way: end it first")
        if setup.clock is not None and not self._policy.in_room:
            raise ValueError("only a table in a card room has a clock")
        self._opener, self.setup = self.opener.account, setup
        self._keep_roster()

    def start(self) -> None:
        if len(self.setup.players) < MIN_PLAYERS:
            self.setup = replace(self.setup, players=fill_seats(self.people, DEFAULT_SEATS))
        evening = for_next_game(self.evening, self.setup.match)
        self.evening = following_bots(evening, self.setup.players)
        self._run(LiveGame(self.setup, self._autosave(None)))
        self.setup = self.setup.next_game()

    def resume(self, saved: SavedGame) -> None:
        """The table takes the game's players, rules and coach, and keeps its own speed."""
        place, self.evening = saved.room or {}, saved.evening or Evening()
        setup = Setup(
            saved.players,
            saved.rules,
            self.setup.speed,
            saved.seed,
            coach=not (saved.rated or saved.open_cards),
            match=self.evening.length,
            clock=place.get("clock"),
            open_cards=saved.open_cards,
        )
        gone = {note.resigned for note in saved.notes}
        staying = [player for seat, player in enumerate(saved.players) if seat not in gone]
        players = tuple([Player(*each) for each in place.get("roster", ())] or staying)
        self.setup = replace(setup, players=players, seed=self.setup.seed)
        self._opener = place.get("opener")
        self._run(LiveGame.resume(setup, self._autosave(saved.id), saved))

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

    def _seat(self, players: list[Player]) -> None:
        """A bot gives up its name to a person."""
        taken = {player.name.casefold() for player in players if not player.bot}
        for seat, player in enumerate(players):
            if player.bot and player.name.casefold() in taken:
                players[seat] = fill_seats(players, len(players) + 1, player.bot)[-1]
        self.setup = replace(self.setup, players=tuple(players))
        self._keep_roster()

    def _keep_roster(self) -> None:
        """Between a match's games, the saved one no longer says who sits here."""
        between_games = self.evening.games_left and not self.running
        if between_games and self._policy.in_room and self._last_autosave and self.people:
            roster = [astuple(player) for player in self.setup.players]
            self._last_autosave.keep_table(self._place() | {"roster": roster})

    def _place(self) -> dict[str, Any]:
        clock, opener = self.setup.clock, self._opener
        return {"name": self.name, "code": self.code, "clock": clock, "opener": opener}

    def _autosave(self, game_id: int | None) -> Autosave:
        room = self._place() if self._policy.in_room else None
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
