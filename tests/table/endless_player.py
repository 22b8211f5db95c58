"""Plays for ever in a child process, and reports each frame as a screen would be shown it.

Each line on stdin forks a fresh child, which spares every one of them Python's start-up.
"""

import asyncio
import os
import sys
import zlib

import openskill.models  # noqa: F401

import sys_tui.table.snapshots  # noqa: F401
from sys_tui import Move, Rules
from sys_tui.engine.players import Player
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.folders import data_folder
from sys_tui.table.machine.bots import fill_seats
from sys_tui.table.machine.games import Start
from sys_tui.table.machine.options import Options
from sys_tui.table.policy import OWN_MACHINE
from sys_tui.table.saved_tables import SavedTables
from sys_tui.table.table import Table, new_table
from tests.table.frames import WatchedSeat


def fingerprint(view):
    """The events, in a form that another process can compare."""
    return zlib.crc32(repr(view.events).encode())


async def play():
    database = DatabaseThread(data_folder())
    state = new_table(Options(Rules(), "instant"), fill_seats([Player("Ann")], 3, "casual"))
    saved, game = SavedTables(database), None
    if waiting := await saved.latest(but=""):
        state, game = await saved.take(waiting.table.id)
    table = Table(state, database, OWN_MACHINE, lambda _: None)
    table.resume(game)
    while True:
        if not table.state.running:
            table.do(None, Start())
        seat = WatchedSeat(table.game, 0)
        async for frame in seat.frames():
            await table.stored()
            state, view = table.state, frame.view
            shown = f"{state.dealt} {len(view.events)} {fingerprint(view)} {int(frame.finished)}\n"
            os.write(1, shown.encode())
            if frame.finished:
                break
            if frame.decision:
                seat.submit(Move.CHANGE, frame.decision)


if __name__ == "__main__":
    for _ in sys.stdin:
        if child := os.fork():
            os.waitpid(child, 0)
            os.write(1, b"dead\n")
        else:
            os.write(1, f"{os.getpid()}\n".encode())
            asyncio.run(play())
