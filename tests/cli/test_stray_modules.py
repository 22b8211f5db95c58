"""No process that we start imports a file that happens to lie in the player's folder."""

import runpy
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from sys_tui.ai.arena import workers
from sys_tui.ai.arena.contenders import line_up
from sys_tui.ai.arena.contest import Contest
from sys_tui.ai.bot_process import BotProcess
from sys_tui.engine.rules import Rules
from sys_tui.host import friends

RUN = Path(__file__).parents[2] / "run.py"


@pytest.fixture(autouse=True)
def strays(tmp_path, monkeypatch):
    for name in ("random", "signal", "venv", "pip", "sys_tui"):
        (tmp_path / f"{name}.py").write_text(f"open('{name}.ran', 'w'); raise SystemExit(9)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    yield
    assert not list(tmp_path.glob("*.ran"))


def test_opening_a_room(home):
    before = set(psutil.Process().children())
    friends._open_room(home, ["--port", "0"])
    [server] = set(psutil.Process().children()) - before
    server.terminate()
    assert server.wait(30) == 0


def test_the_arenas_workers():
    contest = Contest(line_up(["rookie", "rookie"]), Rules(), 2, 1)
    assert list(workers._play_in_parallel(contest, contest.batches, 1))


def test_a_bots_process():
    Path("mine.py").write_text("import random\ndef decide(view): pass")
    with closing(BotProcess("mine.py:decide")) as bot:
        bot.start()


def test_each_step_of_run_py(tmp_path, monkeypatch):
    def ask_for_help(command, **_):
        """The step as it would begin, but with this Python, and installing nothing."""
        module = command.index("-m") + 1
        statuses[command[module]] = subprocess.run(
            [sys.executable, *command[1 : module + 1], "--help"], capture_output=True
        ).returncode
        return 0

    statuses = {}
    main = runpy.run_path(str(RUN))["main"]
    main.__globals__.update(VENV=tmp_path, BIN=tmp_path / "bin")
    monkeypatch.setattr(subprocess, "call", ask_for_help)
    monkeypatch.setattr("os.execv", lambda *_: None)
    monkeypatch.setattr(sys, "argv", ["run.py"])
    main()
    assert list(statuses) == ["venv", "pip", "sys_tui"]
    assert statuses["sys_tui"] == 0
