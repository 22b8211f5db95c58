"""The bots of one game: those with seats of their own, and those that stand in for people."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from sys_tui.ai.bots import Bot, make_bot
from sys_tui.engine.events import Move
from sys_tui.engine.players import is_bot_file
from sys_tui.engine.view import View
from sys_tui.table.bot_log import BotLog

if TYPE_CHECKING:
    from sys_tui.ai.bot_process import BotProcess

STAND_IN = "sharp"
_thread = ThreadPoolExecutor(1, "bots")
"""More would only take the interpreter's lock from each other, and from the screens."""


class GameBots:
    def __init__(self, seed: int | None) -> None:
        self._seed = seed
        self._bots: dict[int, Bot] = {}
        self._processes: dict[int, BotProcess] = {}

    async def decide(self, seat: int, level: str | None, view: View) -> Move:
        """A stand-in decides for a person, and for a file that has failed."""

        def think() -> Move:
            if seat not in bots:  # on the thread, since the best are slow to import
                seed = None if self._seed is None else self._seed + seat + 1
                bots[seat] = make_bot(level if level and not is_bot_file(level) else STAND_IN, seed)
            return bots[seat].decide(view)

        bots = self._bots
        return await asyncio.get_running_loop().run_in_executor(_thread, think)

    async def ask_file(self, seat: int, file: str, view: View) -> Move | str:
        """Its move, or why it has none, in words that show no card."""
        from sys_tui.ai.bot_process import BotProcess
        from sys_tui.ai.own.faults import BotFault

        log = BotLog(file)
        try:
            process = self._processes.setdefault(seat, BotProcess(file, log.write))
            return await asyncio.to_thread(process.decide, view)
        except BotFault as fault:
            return f"{fault.for_players}. See {log.path}"

    def rest(self) -> None:
        """The table may wait a long time, and a new bot can start from any view."""
        self._bots = {}

    def close(self) -> None:
        self.rest()
        while self._processes:
            self._processes.popitem()[1].close()
