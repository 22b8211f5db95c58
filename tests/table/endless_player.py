"""Plays for ever in a child process, and reports each frame as a screen would be shown it.

Each line on stdin forks a fresh child, which spares every one of them Python's start-up.
"""

import asyncio
import os
import sys
import zlib

import openskill.models  # noqa: F401

import sys_tui.store.db.store  # noqa: F401
from sys_tui import Move, Rules
from sys_tui.engine.players import Player
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.folders import data_folder
from sys_tui.table.setup import Setup, fill_seats
from sys_tui.table.table import Table
from tests.table.frames import WatchedSeat


def fingerprint(view):
    """The events, in a form that another process can compare."""
    return zlib.crc32(repr(view.events).encode())


async def play():
    database = DatabaseThread(data_folder())
    while True:
        players = fill_seats([Player("Ann")], 3, "casual")
        table = Table(Setup(players, Rules(), "instant"), database)
        if waiting := await database.ask(lambda store: store.unfinished(room=False)):
            table.resume(await database.ask(lambda store: store.claim(waiting[0].id)))
        else:
            table.start()
        seat, autosave = WatchedSeat(table.game, 0), table.game.autosave
        async for frame in seat.frames():
            shown = f"{autosave.game_id} {len(frame.view.events)} {fingerprint(frame.view)}\n"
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
