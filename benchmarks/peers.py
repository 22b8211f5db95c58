"""Two other ways to serve the game over SSH, for benchmarks/room.py to measure against."""

import asyncio
import os
import pty
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import asyncssh

from tests.rig.terminal import GAME


class NoQuestions(asyncssh.SSHServer):
    def begin_auth(self, username: str) -> bool:
        return False


async def process_for_each(port: int, speed: str) -> None:
    """As an sshd with a ForceCommand would, but without the cost of its own processes."""

    async def run_game(session: asyncssh.SSHServerProcess[bytes]) -> None:
        near, far = pty.openpty()
        command = [*GAME, "--quick", "--speed", speed, "--name", session.get_extra_info("username")]
        environment = {**os.environ, "TERM": session.term_type or "", "COLORTERM": ""}
        game = subprocess.Popen(command, stdin=far, stdout=far, stderr=far, env=environment)
        loop = asyncio.get_running_loop()
        loop.add_reader(near, lambda: session.stdout.write(os.read(near, 65536)))
        with suppress(asyncssh.Error, OSError):
            while keys := await session.stdin.read(4096):
                os.write(near, keys)
        loop.remove_reader(near)
        game.kill()
        game.wait()
        os.close(near)
        os.close(far)

    server = await asyncssh.listen(
        "127.0.0.1",
        port,
        server_factory=NoQuestions,
        server_host_keys=[asyncssh.generate_private_key("ssh-ed25519")],
        process_factory=run_game,
        encoding=None,
        line_editor=False,
    )
    await server.wait_closed()


def through_textish(port: int, speed: str) -> None:
    """The card room's own app and tables, over textish's SSH server and driver."""
    import textish

    from sys_tui.presenter.in_room.card_room import CardRoom
    from sys_tui.presenter.presenter import Presenter
    from sys_tui.room.caller import Caller, Destination
    from sys_tui.room.config import RoomConfig
    from sys_tui.room.room import Room
    from sys_tui.store.database_thread import DatabaseThread
    from sys_tui.terminal.abilities import Abilities
    from sys_tui.tui.app import CardGameApp

    home, numbers = Path(os.environ["SYS_TUI_HOME"]), count()
    room = Room(DatabaseThread(home), RoomConfig(speed=speed))

    def make_app() -> CardGameApp:
        caller = Caller(f"Guest {next(numbers)}", None, "127.0.0.1")
        (presenter := Presenter(CardRoom(room, caller, Destination("play")))).open()
        return CardGameApp(presenter, None, Abilities("256"))

    textish.serve(make_app, port=port, host_key_path=str(home / "key"), log_level="ERROR")


if __name__ == "__main__":
    kind, port, speed = sys.argv[1:]
    if kind == "process":
        asyncio.run(process_for_each(int(port), speed))
    else:
        through_textish(int(port), speed)
