"""What a player costs the card room, and what a stalled one costs the others."""

import asyncio
import os
import tempfile
from pathlib import Path

import psutil

from benchmarks.crowd import Client, key_to_screen, seat
from tests.rig.server import running_room
from tests.rig.terminal import GAME, Terminal

MB = 2**20


def own_process() -> int:
    with Terminal([*GAME, "--quick", "--speed", "instant"]) as terminal:
        terminal.wait_for("Your turn")
        return int(psutil.Process(terminal.process.pid).memory_info().rss)


async def main(home: Path) -> None:
    alone = own_process()
    with running_room(home, "--speed", "fast") as room:
        server = psutil.Process(room.process.pid)
        players = await seat(room.port, 20)
        print("key to screen: {:.1f} ms, p95 {:.1f} ms".format(*await key_to_screen(players, 20)))
        for player in players[:10]:
            stalled = Client()
            await stalled.connect(room.port, f"watch {player.name}", window=8192)
            await stalled.wait_for(b"Rules log")
            stalled.channel.pause_reading()
        latency = await key_to_screen(players, 20)
        print("with 10 stalled watchers: {:.1f} ms, p95 {:.1f} ms".format(*latency))

        before = server.memory_info().rss
        await key_to_screen(await seat(room.port, 40), 15)
        each = (server.memory_info().rss - before) / 40
        print(f"memory: {each / MB:.2f} MB a player, 1/{alone / each:.0f} of {alone / MB:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SYS_TUI_HOME"]:
        asyncio.run(main(Path(os.environ["SYS_TUI_HOME"])))
