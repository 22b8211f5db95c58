"""A bot with a pool of processes. `.ci/versions` runs this on each Python."""

import subprocess
import sys
from contextlib import closing

import pytest

from sys_tui import Game, Move
from sys_tui.ai.bot_process import BotProcess

BOT = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from sys_tui import Move
import helper
def think(view): return helper.MOVE
{}
def decide(view): return pool.submit(think, view).result()
"""
POOLS = [
    "pool = ProcessPoolExecutor(1)",
    "pool = ProcessPoolExecutor(1, multiprocessing.get_context('spawn'))",
    "multiprocessing.set_start_method('forkserver', force=True); pool = ProcessPoolExecutor(1)",
    pytest.param(
        "pool = ProcessPoolExecutor(1); pool.submit(think, None).result()",
        marks=pytest.mark.skipif(sys.platform != "linux", reason="needs fork"),
    ),
]


@pytest.fixture(params=POOLS)
def bot(request, tmp_path):
    (tmp_path / "helper.py").write_text("from sys_tui import Move\nMOVE = Move.CHANGE")
    (tmp_path / "my-bot.v2.py").write_text(BOT.format(request.param))
    return f"{tmp_path}/my-bot.v2.py:decide"


def test_at_a_table(bot):
    with closing(BotProcess(bot)) as process:
        assert process.decide(Game(list("ab"), seed=1, dealer=1).view(0)) is Move.CHANGE


def test_in_the_arena(bot):
    line = [sys.executable, "-m", "sys_tui", "arena", bot, "casual", "--games", "2"]
    done = subprocess.run(line, capture_output=True, text=True, timeout=60)
    assert (done.stderr, done.returncode) == ("", 0)
