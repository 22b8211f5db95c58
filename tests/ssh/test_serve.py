"""The real command, with the real room behind it."""

import asyncio
import os
import signal
import socket
import subprocess
import sys

import pytest

from sys_tui.terminal.driver import ENTER, LEAVE
from tests.rig.server import running_room
from tests.ssh.stage import run


def sys_tui(*arguments):
    return run([sys.executable, "-m", "sys_tui", *arguments])


async def refusal(*options, port=0):
    result = await sys_tui("serve", "--port", str(port), *options)
    assert result.returncode == 2, result.stderr
    return result.stderr


async def test_a_room_keeps_its_folder_and_its_key_through_a_kill(home):
    with running_room(home) as room:
        fingerprint = room.wait_for_log(r"SHA256:\S+")[0]
        assert "--host 0.0.0.0" in room.log
        assert "Warning" not in room.log
        assert (home / "room" / "host_key").stat().st_mode & 0o777 == 0o600
        assert "already running" in await refusal()
        assert (await sys_tui("room", "list")).returncode == 0
        with socket.create_connection(("127.0.0.1", room.port)) as lingering:
            lingering.recv(100)
            room.stop(signal.SIGKILL)
    with running_room(home, port=room.port) as room:
        assert fingerprint in (await run(room.ssh("ann", "x", options=["-v"]))).stderr
        assert room.stop(signal.SIGINT) == 0
    assert "the room is closed" in (home / "room" / "room.log").read_text()


async def test_sigterm_restores_a_players_terminal(home):
    with running_room(home) as room:
        client = await asyncio.create_subprocess_exec(
            *room.ssh("ann", terminal=True),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"TERM": "xterm-256color"},
        )
        async with asyncio.timeout(20):
            await client.stdout.readuntil(ENTER.encode())
            room.process.terminate()
            assert LEAVE.encode() in await client.stdout.read()
            assert await client.wait() != 255
        assert room.process.wait(20) == 0
        assert "Traceback" not in room.log


async def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"127.0.0.1:{port}: address already in use" in await refusal(port=port)


async def test_a_damaged_host_key_is_named_and_left_alone(home):
    key = home / "room" / "host_key"
    key.parent.mkdir(parents=True)
    key.write_text("damaged")
    assert f"{key}: this key is damaged" in await refusal()
    assert key.read_text() == "damaged"


@pytest.mark.parametrize("seconds", ["-1", "nan"])
async def test_a_turn_takes_a_real_time(seconds):
    assert "--turn-seconds" in await refusal("--turn-seconds", seconds)


async def test_help_loads_neither_asyncssh_nor_textual():
    result = await run([sys.executable, "-X", "importtime", "-m", "sys_tui", "serve", "--help"])
    assert "--authorized-keys" in result.stdout
    assert "asyncssh" not in result.stderr
    assert "textual" not in result.stderr
