"""The game on this machine's own terminal: setup, table, results, and round again.

Screens are imported when they are first shown, to keep them off the start-up path.
"""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.saved_game import StoreError
from sys_tui.store.settings import Settings, remember
from sys_tui.store.text_files import FileProblem
from sys_tui.table.autosave import Autosave
from sys_tui.table.live_game import LiveGame
from sys_tui.table.setup import Setup
from sys_tui.terminal.abilities import Abilities
from sys_tui.terminal.link import Link
from sys_tui.tui.base_app import BaseApp

if TYPE_CHECKING:
    from sys_tui.tui.screens.setup import SetupScreen
    from sys_tui.tui.screens.table import TableScreen


class LocalApp(BaseApp):
    def __init__(
        self,
        setup: Setup,
        settings: Settings,
        database: DatabaseThread,
        *,
        quick: bool = False,
        link: Link | None = None,
        abilities: Abilities = Abilities(),  # noqa: B008 - it is immutable
    ) -> None:
        super().__init__(link, abilities, settings.theme, settings.keys)
        self._setup = setup
        self._database = database
        self._quick = quick
        self._table: LiveGame | None = None
        self._remembering = asyncio.Lock()
        self.parting_words = ""
        """Said at the prompt, once the app has gone."""

    def on_mount(self) -> None:
        if self._quick:
            self._deal()
        else:
            self._show_setup()

    def on_unmount(self) -> None:
        self._close_table()

    def choose_theme(self, name: str) -> None:
        super().choose_theme(name)
        self._remember(theme=name)

    def on_setup_screen_changed(self, event: SetupScreen.Changed) -> None:
        self._setup = event.setup

    def on_setup_screen_start(self) -> None:
        if self._table is None:
            self._remember(**self._setup.to_remember())
            self._deal()

    async def on_setup_screen_resume(self, event: SetupScreen.Resume) -> None:
        if self._table is None:
            try:
                saved = await self._database.ask(lambda store: store.claim(event.game_id))
            except StoreError as error:
                self._show_setup()
                self.report(error)
            else:
                self._setup = replace(self._setup, players=saved.players, rules=saved.rules)
                self._sit(LiveGame.resume(saved, self._database, self._setup.speed))

    def on_table_screen_finished(self, event: TableScreen.Finished) -> None:
        from sys_tui.tui.screens.results import ResultsScreen

        self._close_table()
        self.go(ResultsScreen(event.frame, event.game))

    def on_table_screen_left(self) -> None:
        self._close_table()
        if self._quick:
            self.exit()
        else:
            self._show_setup()

    def on_results_screen_again(self) -> None:
        if self._table is None:
            self._deal()

    def on_results_screen_back(self) -> None:
        self._show_setup()

    def action_history(self) -> None:
        from sys_tui.table.game_lists import StoredGames
        from sys_tui.tui.screens.history import HistoryScreen

        self.push_screen(HistoryScreen(StoredGames(self._database, None)))

    def action_lesson(self) -> None:
        self.start_lesson(self._setup.host.name, self._setup.speed)

    def action_stats(self) -> None:
        from sys_tui.store.db.summaries import account_of
        from sys_tui.tui.screens.stats import StatsScreen

        self.push_screen(StatsScreen(self._database, "local:", account_of(self._setup.host)))

    def _show_setup(self) -> None:
        from sys_tui.tui.screens.setup import SetupScreen

        self._quick = False
        self.go(SetupScreen(self._setup, self._database))

    def _deal(self) -> None:
        setup, self._setup = self._setup, self._setup.next_game()
        self._sit(LiveGame(setup, Autosave(self._database, rated=setup.rated)))

    def _sit(self, table: LiveGame) -> None:
        from sys_tui.tui.screens.table import TableScreen

        self._table = table
        screen = TableScreen(table.sit(*table.setup.people))
        self.go(screen)
        screen.call_after_refresh(table.start)

    def _close_table(self) -> None:
        if self._table:
            self._table.close()
            self._table = None

    def _remember(self, **changes: Any) -> None:
        async def write() -> None:
            try:
                async with self._remembering:
                    await asyncio.to_thread(remember, **changes)
            except FileProblem as error:
                self.parting_words = f"Your settings were not saved. {error}"

        self.run_worker(write())
