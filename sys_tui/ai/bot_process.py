"""Someone's own bot, in a process of its own: whatever it does, it can lose only a move.

This module is also that process's program. A view goes in as a line of JSON, and a line comes back.
"""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from sys_tui.engine.events import Move
from sys_tui.engine.names import printable
from sys_tui.engine.view import View
from sys_tui.engine.view_json import view_from_json, view_to_json

LOADING_SECONDS, THINKING_SECONDS = 20.0, 5.0


class BotFault(ValueError):
    """The message is for the bot's author."""


class BotProcess:
    def __init__(self, bot: str, may_print: bool = False) -> None:
        """`bot` is FILE.py:NAME. With `may_print`, what it prints goes to stderr."""
        self._bot, self._may_print = bot, may_print
        self._process: subprocess.Popen[str] | None = None
        self._replies: SimpleQueue[str] = SimpleQueue()

    def start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, self._bot],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if self._may_print else subprocess.DEVNULL,
            text=True,
            start_new_session=True,  # so that Ctrl+C is ours alone
        )
        self._replies = SimpleQueue()
        Thread(target=_pass_lines, args=(self._process.stdout, self._replies), daemon=True).start()
        try:
            self._reply(LOADING_SECONDS, "load")
        except BotFault:
            self.close()
            raise

    def decide(self, view: View) -> Move:
        return self.decide_from_json(view_to_json(view), THINKING_SECONDS)

    def decide_from_json(self, view: dict[str, Any], seconds: float) -> Move:
        """A bot that has stalled or died is started afresh for its next move."""
        if self._process is None:
            self.start()
        if (process := self._process) and process.stdin:
            with suppress(OSError, ValueError):  # it has died, and the reply will say so
                print(json.dumps(view), file=process.stdin, flush=True)
        return Move(self._reply(seconds, "answer"))

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()
            with suppress(OSError):
                assert process.stdin
                process.stdin.close()

    def _reply(self, seconds: float, task: str) -> str:
        try:
            line = self._replies.get(timeout=seconds)
        except Empty:
            self.close()
            raise BotFault(f"{self._bot} did not {task} within {seconds:.2g} seconds") from None
        if not line:
            self.close()
            raise BotFault(f"{self._bot} ended its own process")
        answer, fault = json.loads(line)
        if fault:
            raise BotFault(printable(fault))
        return str(answer)


def _pass_lines(source: IO[str], lines: SimpleQueue[str]) -> None:
    with source:
        for line in source:
            lines.put(line)
    lines.put("")


def _serve(bot: str) -> None:
    from sys_tui.ai.arena.contenders import ArenaError
    from sys_tui.ai.arena.user_bots import load_bot

    def listen() -> None:
        _pass_lines(questions, views)
        os._exit(0)  # even if the bot is in an endless loop

    # The bot gets neither end of the line: it reads nothing, and prints to stderr.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    views: SimpleQueue[str] = SimpleQueue()
    Thread(target=listen, daemon=True).start()
    file, _, name = bot.rpartition(":")
    try:
        loaded = load_bot(Path(file), name, 0)
    except ArenaError as fault:
        print(json.dumps(["", str(fault)]), file=answers)
        return
    print(json.dumps(["", ""]), file=answers)
    while line := views.get():
        try:
            reply = [loaded.decide(view_from_json(json.loads(line))).value, ""]
        except ArenaError as fault:
            reply = ["", str(fault)]
        print(json.dumps(reply), file=answers)


if __name__ == "__main__":
    _serve(sys.argv[1])
