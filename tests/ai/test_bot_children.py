"""Whatever a bot starts ends with it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.rig.person import until
from tests.rig.terminal import GAME

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="one child leaves its group")

BOT = """
import os, subprocess
from sys_tui import Move
def decide(view):
    children = [subprocess.Popen(["sleep", "60"], start_new_session=apart) for apart in (0, 1)]
    with open({pids!r}, "a") as file:
        print(os.getpid(), *(child.pid for child in children), file=file)
    {then}
    return Move.STAND
"""
WAYS = {
    "arena": lambda bot: ["arena", bot, "casual", "--games", "1"],
    "table": lambda bot: ["--bots", bot, "--players", "2", "--counters", "1", "--speed", "instant"],
}
HANGS_WITH_THE_LOCK = "sum(range(10**11))"


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("then", ["pass", "os._exit(1)", HANGS_WITH_THE_LOCK])
async def test_children_end_with_a_bot_that_finishes_dies_or_has_its_game_killed(
    tmp_path, way, then
):
    (pids := tmp_path / "pids").touch()
    (tmp_path / "bot.py").write_text(BOT.format(pids=str(pids), then=then))
    line = [*GAME, *WAYS[way](f"{tmp_path}/bot.py:decide"), "--seed", "1"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(line, stdin=subprocess.PIPE, start_new_session=True, **quiet) as game:
        with suppress(BrokenPipeError):
            os.write(game.stdin.fileno(), b"s\n" * 50)
        game.stdin.close()
        await until(pids.read_text)
        if then == HANGS_WITH_THE_LOCK:
            os.killpg(game.pid, signal.SIGKILL)
    await until(lambda: not any(psutil.pid_exists(int(pid)) for pid in pids.read_text().split()))
