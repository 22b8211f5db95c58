"""Playing on one's own machine: one table, no lobby and no clock, with files and saved games."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from sys_tui.engine.names import clean_name
from sys_tui.engine.players import Player
from sys_tui.engine.rules import Rules
from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import Ask, Confirm
from sys_tui.presenter.friends import Friends, Rooms
from sys_tui.presenter.pages import Preferences, SetupPage
from sys_tui.presenter.rules_files import RulesFiles
from sys_tui.presenter.session import Session
from sys_tui.presenter.setup import reseated, seat_named_in
from sys_tui.presenter.venue import Venue
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.evening import Evening
from sys_tui.store.saved_game import StoreError
from sys_tui.store.settings import Settings, remember
from sys_tui.store.text_files import FileProblem
from sys_tui.table.chat import Said
from sys_tui.table.policy import OWN_MACHINE
from sys_tui.table.setup import Setup
from sys_tui.table.table import Table
from sys_tui.words.evening import progress

if TYPE_CHECKING:
    from sys_tui.store.db.summaries import GameSummary

_KEPT_PREFERENCES = ("theme", "remarks", "notices")
_between_games = partial(
    command,
    on=(SetupPage,),
    when=lambda self: not self.table.running,
    otherwise="a game is under way",
)
_with_saved_game = partial(
    _between_games,
    button=True,
    when=lambda self: self.saved_games and not self.table.running,
    otherwise="no saved game is waiting",
)


class OwnMachine(Venue):
    def __init__(
        self,
        setup: Setup,
        settings: Settings,
        database: DatabaseThread,
        *,
        quick: bool = False,
        scripted: bool = False,
        rooms: Rooms | None = None,
    ) -> None:
        """`quick` deals at once. A script is dealt in too, unless a saved game is waiting."""
        super().__init__(Session(OWN_MACHINE))
        self.database, self.keys = database, settings.keys
        self.preferences = Preferences(
            settings.theme, bell="off", notices=settings.notices, remarks=settings.remarks
        )
        self.other_commands = [*([Friends(self, rooms)] if rooms else []), RulesFiles(self)]
        self.saved_games: list[GameSummary] = []
        self._table = Table(setup, database)
        self._quick, self._scripted = quick, scripted
        self._own_setup: Setup | None = None
        """Put by while a table of the ladder is played."""
        self._problem = ""
        self._settings_thread = ThreadPoolExecutor(1)

    @property
    def table(self) -> Table:
        return self._table

    @property
    def player(self) -> Player:
        return self._table.setup.opener

    @property
    def speed(self) -> str:
        return self._table.setup.speed

    @property
    def heard(self) -> Sequence[Said]:
        return self._table.chat

    def say(self, text: str) -> None:
        """At a shared keyboard, it is taken to come from whoever is being asked."""
        game = self._table.game
        asked = game.setup.players[game.awaited] if game and game.awaited is not None else None
        name = (asked or self.player).name
        self._table.chat.append(Said(text, name))
        self.session.tell(f"<{name}> {text}", on_page=True)

    @property
    def has_saved_game(self) -> bool:
        return bool(self.saved_games)

    def open(self) -> None:
        if self._quick:
            self._table.start()

    async def look_around(self) -> None:
        if not self._quick:
            await self._look_for_saved_games()
            if self._scripted and not self.saved_games:
                self._table.start()

    def close(self) -> None:
        super().close()
        self._table.put_game_away()
        self._settings_thread.shutdown()

    def complete(self, page: SetupPage) -> SetupPage:
        waiting = ""
        if games := self.saved_games:
            game = games[0]
            about = f"{len(game.players)} seats, round {game.rounds}"
            if game.evening and game.evening.length:
                about = "after " * bool(game.places) + progress(
                    game.evening, game.evening.played + 1
                )
            more = f", and {len(games) - 1} more" if len(games) > 1 else ""
            waiting = f"A saved game is waiting ({about}){more}."
            waiting += " If you were behind, it is a loss until you finish it." * game.passed_over
        seats = (*page.seats, *map(self.preference_field, _KEPT_PREFERENCES))
        return page._replace(seats=seats, saved_game=waiting, problem=self._problem)

    def start_game(self, table: Table) -> None:
        if not self._scripted:
            self._remember(**table.setup.to_remember())
        table.start()

    def play_at(self, players: tuple[Player, ...], rules: Rules) -> None:
        self._own_setup = self._own_setup or self._table.setup
        self._table.setup, self._table.evening = Setup(players, rules, self.speed), Evening()
        self._quick = False
        self._table.start()

    def ask_for_rematch(self, table: Table) -> None:
        table.start()

    def table_changed(self, table: Table) -> None:
        table.put_game_away()

    def leave_table(self) -> None:
        if self._quick and self._table.running:
            self.session.end()
            return
        self._quick, self.saved_games = False, []
        self._table.put_game_away()
        if self._own_setup:
            self._table.setup, self._table.evening, self._own_setup = (
                self._own_setup,
                Evening(),
                None,
            )
        if self._table.evening.games_left:  # the match waits with its saved game
            self._table.evening = Evening()
        self.in_background("look", self._look_for_saved_games())

    def keep_preference(self, name: str, value: str) -> None:
        if name in _KEPT_PREFERENCES:
            self._remember(**{name: value})

    @_with_saved_game(
        "go on with the saved game", label="Resume", keys="r", words="r resume", once=True
    )
    async def resume(self) -> None:
        game, *self.saved_games = self.saved_games
        saved = await self.database.ask(lambda store: store.claim(game.id))
        self._table.resume(saved)

    @_with_saved_game("give it up, as a loss", label="Abandon", words="abandon")
    def abandon(self) -> None:
        async def give_up() -> None:
            await self.database.ask(lambda store: store.abandon(game.id))
            await self._look_for_saved_games()
            loss = "The saved game is abandoned, and counts as a loss."
            self.session.tell("The match is abandoned." if game.places else loss)

        game = self.saved_games[0]
        question = f"Abandon the saved game, in round {game.rounds}? It counts as a loss."
        if game.places:
            question = "Abandon the saved match? Its finished games still count."
        Confirm(
            self.session,
            question,
            ("Abandon", "Keep"),
            lambda: self.in_background("abandon", give_up()),
        ).open()

    @_between_games("rename a seat", label="Rename", keys="n", words="name", argument="NUMBER NAME")
    def rename(self, typed: str) -> None:
        def give(name: str) -> None:
            table = self._table
            table.arrange(reseated(table.setup, seat, replace(player, name=clean_name(name))))
            self.table_changed(table)

        seat, name = seat_named_in(typed or "1", self._table.setup)
        player = self._table.setup.players[seat]
        if name:
            give(name)
        else:
            Ask(self.session, f"Who sits in seat {seat + 1}?", give, player.name).open()

    @_between_games("leave the program", label="Quit", keys="leave")
    def leave(self) -> None:
        self.session.end()

    async def _look_for_saved_games(self) -> None:
        try:
            self.saved_games = await self.database.ask(lambda store: store.unfinished(room=False))
            self._problem = ""
        except StoreError as error:
            self._problem = f"Games are not being saved: {error}."

    def _remember(self, **changes: Any) -> None:
        async def report() -> None:
            try:
                await asyncio.shield(asyncio.wrap_future(writing))
            except FileProblem as error:
                self.session.tell(f"Your settings were not saved. {error}", "bad")

        writing = self._settings_thread.submit(remember, **changes)
        self.in_background("remember", report())
