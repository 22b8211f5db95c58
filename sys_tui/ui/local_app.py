"""The game on this machine's own terminal: setup, table, results, and round again.

Screens are imported when they are first shown, to keep them off the start-up path.
"""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sys_tui.host.archive import Archive
from sys_tui.host.journal import Journal
from sys_tui.host.setup import Setup
from sys_tui.host.table import Table
from sys_tui.store.saved_game import StoreError
from sys_tui.store.settings import Settings, remember
from sys_tui.store.text_files import FileProblem
from sys_tui.ui.base_app import BaseApp
from sys_tui.ui.terminal.abilities import Abilities
from sys_tui.ui.terminal.link import Link

if TYPE_CHECKING:
    from sys_tui.ui.screens.setup import SetupScreen
    from sys_tui.ui.screens.table import TableScreen


class LocalApp(BaseApp):
    def __init__(
        self,
        setup: Setup,
        settings: Settings,
        archive: Archive,
        *,
        quick: bool = False,
        link: Link | None = None,
        abilities: Abilities = Abilities(),  # noqa: B008 - it is immutable
    ) -> None:
        super().__init__(link, abilities, settings.theme, settings.keys)
        self._setup = setup
        self._archive = archive
        self._quick = quick
        self._table: Table | None = None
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
                saved = await self._archive.ask(lambda store: store.claim(event.game_id))
            except StoreError as error:
                self._show_setup()
                self.report(error)
            else:
                self._setup = replace(self._setup, players=saved.players, rules=saved.rules)
                self._sit(Table.resume(saved, self._archive, self._setup.speed))

    def on_table_screen_finished(self, event: TableScreen.Finished) -> None:
        from sys_tui.ui.screens.results import ResultsScreen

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
        from sys_tui.host.shelves import StoredGames
        from sys_tui.ui.screens.history import HistoryScreen

        self.push_screen(HistoryScreen(StoredGames(self._archive, None)))

    def action_lesson(self) -> None:
        self.start_lesson(self._setup.host.name, self._setup.speed)

    def action_stats(self) -> None:
        from sys_tui.store.db.summaries import account_of
        from sys_tui.ui.screens.stats import StatsScreen

        self.push_screen(StatsScreen(self._archive, "local:", account_of(self._setup.host)))

    def _show_setup(self) -> None:
        from sys_tui.ui.screens.setup import SetupScreen

        self._quick = False
        self.go(SetupScreen(self._setup, self._archive))

    def _deal(self) -> None:
        setup, self._setup = self._setup, self._setup.next_game()
        self._sit(Table(setup, Journal(self._archive, rated=setup.rated)))

    def _sit(self, table: Table) -> None:
        from sys_tui.ui.screens.table import TableScreen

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
