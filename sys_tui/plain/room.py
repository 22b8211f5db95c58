"""The card room as lines of text, at the same tables as everyone else."""

import asyncio
from contextlib import suppress

from sys_tui.plain.commands import obey, until_one_ends
from sys_tui.plain.console import Console
from sys_tui.plain.game import PlainGame
from sys_tui.plain.room_commands import RoomCommands
from sys_tui.room.room_table import RoomTable
from sys_tui.room.visitor import Visitor
from sys_tui.table.live_game import LiveGame
from sys_tui.table.seat import TableFailed
from sys_tui.tui.room.stay import Stay
from sys_tui.tui.room.wording import NAME_QUESTION, waiting_for
from sys_tui.words.narration import sentence
from sys_tui.words.rulebook import rules_name


class PlainRoom:
    def __init__(self, stay: Stay, console: Console) -> None:
        self._stay, self._console = stay, console
        self._commands = RoomCommands(stay, console)
        self._game: PlainGame | None = None
        self._following: asyncio.Task[None] | None = None
        self._table_game: LiveGame | None = None
        self._described = ""
        self._last_heard = 0
        self._nothing_to_watch = asyncio.Event()

    @property
    def _visitor(self) -> Visitor:
        assert self._stay.visitor
        return self._stay.visitor

    async def run(self) -> None:
        ending = self._console.gone.wait, self._stay.room.closed.wait
        try:
            await until_one_ends(self._pass_door(), *(wait() for wait in ending))
            if self._stay.visitor and not self._stay.turned_away:
                self._console.say(
                    f"Welcome, {self._visitor.member.name}. Type help for the commands."
                )
                self._catch_up()
                await until_one_ends(self._listen(), self._follow(), *(wait() for wait in ending))
        finally:
            self._leave_game()

    async def _pass_door(self) -> None:
        problem = self._stay.problem
        while not self._stay.visitor and not self._stay.turned_away:
            self._console.say(f"{problem} {NAME_QUESTION}")
            if (typed := await self._console.read()) is None:
                return
            try:
                self._stay.enter(typed)
            except ValueError as error:
                problem = sentence(str(error))

    async def _listen(self) -> None:
        while (line := await self._console.read()) is not None:
            if self._visitor.farewell is not None:  # lines sent ahead must not outlive the visit
                return
            table, game = self._visitor.table, self._game
            if line:
                await obey(
                    self._console, [*(game.commands if game else ()), *self._commands.all], line
                )
            elif game:
                game.go_on()
            elif table and self._visitor.is_opener and self._is_gathering(table):
                self._visitor.start()
            self._catch_up()
        table = self._visitor.table
        if table and not table.seats(self._visitor.account) and not self._console.interactive:
            self._nothing_to_watch.clear()  # a watcher needs no input, and stays for the game
            await self._nothing_to_watch.wait()
        elif self._game:
            await self._game.come_to_rest()

    def _is_gathering(self, table: RoomTable) -> bool:
        """Not just after a game, or an Enter meant to hurry its end would start another."""
        return table.game is None or self._visitor.account in table.ready

    async def _follow(self) -> None:
        while self._visitor.farewell is None:  # a code can make them another visitor
            visitor = self._visitor
            async for _ in visitor.changes():
                if visitor.farewell is not None:
                    break
                self._catch_up()

    def _catch_up(self) -> None:
        visitor, table = self._visitor, self._visitor.table
        if self._following and self._following.done():
            self._following.result()
        if table and table.running and table.game is not self._table_game:
            self._join_game(table)
        elif self._table_game and not (table and table.game is self._table_game):
            self._leave_game()
        if self._game is None and (description := self._describe(table)) != self._described:
            self._described = description
            self._console.say(description)
        for said in visitor.heard:
            if said.serial > self._last_heard:
                self._last_heard = said.serial
                self._console.say(f"<{said.name}> {said.text}" if said.name else said.text)
        if table is None:
            self._nothing_to_watch.set()

    def _describe(self, table: RoomTable | None) -> str:
        if table is None:
            return "You are in the lobby. Type play, tables, or table and a name."
        names = ", ".join(player.name for player in table.setup.players)
        code = f" Its code is {table.code}." if table.code else ""
        about = f"Table {table.name}, {rules_name(table.setup.rules)}: {names}.{code}"
        if not self._is_gathering(table):
            return f"{about} Type again for a rematch, or lobby."
        return f"{about} {waiting_for(self._visitor)}"

    def _join_game(self, table: RoomTable) -> None:
        assert table.game
        self._leave_game()
        self._table_game = table.game
        seat = table.game.sit(*table.seat_numbers(self._visitor.account))
        self._game = PlainGame(seat, self._console)
        self._following = asyncio.create_task(self._tell_game(self._game))
        self._following.add_done_callback(lambda _: seat.leave())
        self._following.add_done_callback(lambda _: self._visitor.notify())

    async def _tell_game(self, game: PlainGame) -> None:
        with suppress(TableFailed):  # the room logs it, and sends everyone to the lobby
            await game.follow()
        self._game, self._described = None, ""
        self._nothing_to_watch.set()
        if self._stay.destination.verb == "play" and not self._console.interactive:
            self._stay.end()

    def _leave_game(self) -> None:
        if self._following:
            self._following.cancel()
        self._game = self._following = self._table_game = None
        self._described = ""
