"""`sys-tui replay`: one game, or a list to choose from."""

from collections.abc import Sequence

from sys_tui.store.saved_game import SavedGame
from sys_tui.store.settings import Settings
from sys_tui.table.game_lists import RecordedGames
from sys_tui.table.replay import Replay
from sys_tui.terminal.abilities import Abilities
from sys_tui.terminal.link import Link
from sys_tui.tui.base_app import BaseApp
from sys_tui.tui.screens.history import HistoryScreen
from sys_tui.tui.screens.replay import ReplayScreen


class ReplayApp(BaseApp):
    def __init__(
        self,
        games: Sequence[SavedGame],
        settings: Settings,
        link: Link | None,
        abilities: Abilities,
    ) -> None:
        super().__init__(link, abilities, settings.theme, settings.keys)
        self._games = games

    def on_mount(self) -> None:
        if len(self._games) == 1:
            self.go(ReplayScreen(Replay(self._games[0])))
        else:
            self.go(HistoryScreen(RecordedGames(self._games)))
