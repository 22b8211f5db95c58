"""The bot that someone has named: a level, a regular, or a function in a file of their own."""

import os

from sys_tui.ai.bots import BOTS
from sys_tui.engine.spelling import match
from sys_tui.table.bot_log import BotLog
from sys_tui.table.machine.phrases import Refusal


def checked_bot(typed: str, files_allowed: bool = True) -> str:
    """A file is loaded once, to find its faults now, and its path is made whole."""
    file, _, function = typed.strip().rpartition(":")
    if not (file or typed.strip().endswith(".py")):
        return match(typed, BOTS, "bot level")
    if not files_allowed:
        raise Refusal("no_files_here")
    if not function.isidentifier():
        raise ValueError(f"{typed}: name a file and a function in it, as in my_bot.py:decide")
    from sys_tui.ai.bot_process import BotProcess
    from sys_tui.ai.own.faults import BotFault

    bot = f"{os.path.abspath(os.path.expanduser(file))}:{function}"
    process = BotProcess(bot, (log := BotLog(bot)).write)
    try:
        process.start()
    except BotFault as fault:
        raise ValueError(f"{fault}{f'. See {log.path}' * bool(fault.traceback)}") from None
    process.close()
    return bot
