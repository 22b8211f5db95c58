"""The game on this machine's own terminal: setup, table, results, and round again."""

from dataclasses import replace

from sys_tui.host.setup import Setup
from sys_tui.host.table import Table
from sys_tui.ui.base_app import BaseApp
from sys_tui.ui.screens.results import ResultsScreen
from sys_tui.ui.screens.setup import SetupScreen
from sys_tui.ui.screens.table import TableScreen
from sys_tui.ui.terminal.abilities import Abilities
from sys_tui.ui.terminal.link import Link


class LocalApp(BaseApp):
    def __init__(
        self,
        setup: Setup,
        *,
        quick: bool = False,
        link: Link | None = None,
        abilities: Abilities = Abilities(),  # noqa: B008 - it is immutable
    ) -> None:
        super().__init__(link, abilities)
        self._setup = setup
        self._quick = quick
        self._table: Table | None = None

    def on_mount(self) -> None:
        if self._quick:
            self._deal()
        else:
            self._show_setup()

    def on_unmount(self) -> None:
        self._close_table()

    def on_setup_screen_start(self, event: SetupScreen.Start) -> None:
        if self._table is None:
            self._setup = event.setup
            self._deal()

    def on_table_screen_finished(self, event: TableScreen.Finished) -> None:
        self._close_table()
        self.go(ResultsScreen(event.frame))

    def on_table_screen_left(self) -> None:
        self._close_table()
        self.exit() if self._quick else self._show_setup()

    def on_results_screen_again(self) -> None:
        if self._table is None:
            self._deal()

    def on_results_screen_back(self) -> None:
        self._show_setup()

    def _show_setup(self) -> None:
        self._quick = False
        self.go(SetupScreen(self._setup))

    def _deal(self) -> None:
        setup = self._setup
        if setup.seed is not None:  # the next game follows from the seed too, but is another game
            self._setup = replace(setup, seed=setup.seed + 1)
        self._table = Table(setup)
        people = [number for number, player in enumerate(setup.players) if not player.bot]
        self.go(TableScreen(self._table.sit(*people)))
        self._table.start()

    def _close_table(self) -> None:
        if self._table:
            self._table.close()
            self._table = None
