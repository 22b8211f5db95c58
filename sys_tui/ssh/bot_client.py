"""Plays a seat in a room with a bot that runs on this machine. See plain/bot_face.py."""

import json
import subprocess
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from sys_tui.ai.bot_process import THINKING_SECONDS, BotFault, BotProcess
from sys_tui.engine.names import printable

_SHARE_OF_CLOCK = 0.8
"""The rest is for the answer's way back."""


def play_by_bot(
    ssh: list[str], bot: str, say: Callable[[str], None], warn: Callable[[str], None]
) -> bool:
    """Whether it saw its game to the end. Raises BotFault if the bot cannot be loaded."""
    is_over = False
    with closing(BotProcess(bot, may_print=True)) as process:
        process.start()
        with subprocess.Popen(
            ssh, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace"
        ) as room:
            assert room.stdout
            try:
                for line in room.stdout:
                    message = _parsed(line)
                    is_over |= "over" in message
                    if "say" in message:
                        say(printable(str(message["say"])))
                    if "decision" in message:
                        with suppress(BrokenPipeError):
                            answer = _answer(process, message, warn)
                            print(message["decision"], answer, file=room.stdin, flush=True)
            except BaseException:
                room.kill()
                raise
    return is_over


def _parsed(line: str) -> dict[str, Any]:
    """The room's parting words are plain text."""
    with suppress(ValueError):
        if isinstance(message := json.loads(line), dict):
            return message
    return {"say": line}


def _answer(process: BotProcess, question: dict[str, Any], warn: Callable[[str], None]) -> str:
    seconds = max(0, min(THINKING_SECONDS, _SHARE_OF_CLOCK * question["seconds"]))
    try:
        return process.decide_from_json(question["view"], seconds).value
    except BotFault as fault:
        warn(f"Your bot loses this move to the clock: {fault}.")
        return "pass"
