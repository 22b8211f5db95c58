"""The game as textual-serve runs it for each visitor, for benchmarks/browser.py."""

import asyncio
from contextlib import closing

from sys_tui.engine.rules import Rules
from sys_tui.presenter.at_home.own_machine import OwnMachine
from sys_tui.presenter.presenter import Presenter
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.folders import data_folder
from sys_tui.store.settings import Settings
from sys_tui.table.machine.options import Options
from sys_tui.table.setup import Setup, seat_players
from sys_tui.terminal.abilities import Abilities
from sys_tui.tui.app import CardGameApp


async def run() -> None:
    players = seat_players(Settings(), "Ann", None, None, alone=True)
    setup = Setup(players, Options(Rules(), "instant"))
    with closing(DatabaseThread(data_folder())) as database:
        presenter = Presenter(OwnMachine(setup, Settings(), database))
        await CardGameApp(presenter, None, Abilities()).run_async()


if __name__ == "__main__":
    asyncio.run(run())
