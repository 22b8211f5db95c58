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
from sys_tui.host.archive import Archive
from sys_tui.host.journal import Journal
from sys_tui.host.setup import Setup, fill_seats
from sys_tui.host.table import Table
from sys_tui.store.folders import data_folder


def fingerprint(view):
    """The events, in a form that another process can compare."""
    return zlib.crc32(repr(view.events).encode())


async def play():
    archive = Archive(data_folder())
    while True:
        if waiting := await archive.ask(lambda store: store.unfinished(room=False)):
            saved = await archive.ask(lambda store: store.claim(waiting[0].id))
            table = Table.resume(saved, archive, "instant")
        else:
            players = fill_seats([Player("Ann")], 3, "casual")
            table = Table(Setup(players, Rules(), "instant"), Journal(archive))
        seat = table.sit(0)
        table.start()
        async for frame in seat.frames():
            shown = f"{table.journal.game_id} {len(frame.view.events)} {fingerprint(frame.view)}\n"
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
