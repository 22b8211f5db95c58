"""The card room: who is in it, and keeping each of them up to date."""

import asyncio
import logging
from collections.abc import Iterator
from time import monotonic

from sys_tui.room import config as limits
from sys_tui.room.allowance import Allowance
from sys_tui.room.caller import Caller
from sys_tui.room.chat import Said, new_chat
from sys_tui.room.config import RoomConfig
from sys_tui.room.crashes import log_crash
from sys_tui.room.directory import Directory
from sys_tui.room.door import TurnedAway, identify
from sys_tui.room.room_table import RoomTable
from sys_tui.room.tables import Tables
from sys_tui.room.visitor import Visitor
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.db.members import Member

log = logging.getLogger("sys_tui.room")

CLOSING = "The card room is closing. Running games are saved, and go on when it opens again."
_SWEEP_SECONDS = 30


class Room:
    def __init__(self, database: DatabaseThread, config: RoomConfig) -> None:
        self.database = database
        self.directory = Directory(database)
        self.tables = Tables(database, config, self._game_ended)
        self.visitors: dict[str, Visitor] = {}
        self.chat = new_chat()
        self.closed = asyncio.Event()
        self.config = config
        self._talk = Allowance(limits.CHAT_BURST, limits.CHAT_SECONDS)
        self._guesses = Allowance(limits.GUESS_BURST, limits.GUESS_SECONDS)
        # A guest is not in the directory, yet a mute or a preference must outlast a dropped link.
        self._absent_guests: dict[str, Member] = {}
        self._sweeper: asyncio.TimerHandle | None = None

    async def open(self) -> None:
        await self.directory.load()
        await self.tables.restore()
        self.sweep()

    async def close(self) -> None:
        self.closed.set()
        if self._sweeper:
            self._sweeper.cancel()
        for table in self.tables:
            self.tables.clear(table, forfeit=False)
        for visitor in list(self.visitors.values()):
            self.dismiss(visitor, CLOSING)

    def admit(self, caller: Caller, typed: str) -> Visitor:
        """Let a caller in under a name or code. Raises ValueError or TurnedAway."""
        if self.closed.is_set():
            raise TurnedAway(CLOSING)
        member, guest_code = identify(self, caller, typed)
        visitor = Visitor(self, caller, member, guest_code)
        old, self.visitors[member.account] = self.visitors.get(member.account), visitor
        self._absent_guests.pop(member.account, None)
        if old:
            self.dismiss(old, "You have connected from somewhere else, so this link is closed.")
            if old.table and old.table.seats(member.account):
                visitor.go_to(old.table)
        log.info("%r enters from %s with %s", member.name, caller.address, caller.key or "no key")
        self.changed(None)
        return visitor

    def dismiss(self, visitor: Visitor, farewell: str = "") -> None:
        if visitor.farewell is None:
            visitor.farewell = farewell
            visitor.notify()
        if self.visitors.get(visitor.account) is visitor:
            del self.visitors[visitor.account]
            log.info("%r leaves", visitor.member.name)
            if visitor.table and not visitor.table.running:
                visitor.table.remove(visitor.account)
            if visitor.guest_code and self.tables.seating(visitor.account):
                self._absent_guests[visitor.account] = visitor.member
                self._limit_absent_guests()
            self.changed(visitor.table, None)

    def changed(self, *places: RoomTable | None) -> None:
        """Bring these tables, or for None the lobby, up to date, and tell everyone there."""
        for table in places:
            if table and table in self.tables:
                accounts = {player.account for player in table.people}
                if any(v.table is table and v.account in accounts for v in self.visitors.values()):
                    table.last_attended = monotonic()
                if not accounts:
                    self._clear(table, "Everyone has left that table.")
                elif not table.running and accounts <= table.ready:
                    table.start()
        for visitor in self.visitors.values():
            if visitor.table in places:
                visitor.notify()

    def sweep(self) -> None:
        """Clear the tables at which nobody has sat for a long time."""
        for visitor in self.visitors.values():
            if visitor.table and visitor.table.seats(visitor.account):
                visitor.table.last_attended = monotonic()
        for table in self.tables.deserted():
            self._clear(table, "Nobody came back to that table.")
        for account in list(self._absent_guests):
            if not self.tables.seating(account):
                del self._absent_guests[account]
        if self._sweeper:
            self._sweeper.cancel()
        self._sweeper = asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self.sweep)

    def speak(self, visitor: Visitor, text: str) -> None:
        if visitor.member.muted:
            raise ValueError("the room's owner has muted you")
        if self._talk.used_up(visitor.account):
            raise ValueError("you are talking too fast; wait a few seconds")
        self._talk.use(visitor.account)
        chat = visitor.table.chat if visitor.table else self.chat
        chat.append(Said(text, visitor.member.name, visitor.account))
        self.changed(visitor.table)

    def names(self) -> Iterator[str]:
        """Of everyone who is here or has a seat."""
        yield from (visitor.member.name for visitor in self.visitors.values())
        yield from (player.name for table in self.tables for player in table.people)

    def guest(self, account: str) -> Member | None:
        """A guest who is here or has a seat."""
        if account in self.visitors:
            return self.visitors[account].member
        seated = (p for table in self.tables for p in table.people if p.account == account)
        if player := next(seated, None):
            banned = self.directory.named(player.name)
            if banned and banned.account == account:
                return banned
            return self._absent_guests.setdefault(account, Member(account, player.name))
        return None

    def member_named(self, name: str) -> Member:
        known = [*(v.member for v in self.visitors.values()), *self._absent_guests.values()]
        exact = (member for member in known if member.name.casefold() == name.casefold())
        if member := next(exact, None) or self.directory.named(name):
            return member
        raise ValueError(f"nobody is called {name[:40]!r}")

    def check_space(self, account: str | None) -> None:
        """Someone with a seat, or an old link, always gets in."""
        returning = account and (account in self.visitors or self.tables.seating(account))
        if len(self.visitors) >= self.config.max_players and not returning:
            raise TurnedAway("The card room is full. Please try again later.")

    def check_guesses(self, caller: Caller) -> None:
        if self._guesses.used_up(caller.address):
            raise ValueError("too many wrong codes; try again in a few minutes")

    def wrong_code(self, caller: Caller) -> ValueError:
        self._guesses.use(caller.address)
        log.warning("a wrong code from %s", caller.address)
        return ValueError("that code is wrong, used or too old")

    def _limit_absent_guests(self) -> None:
        """Anyone can be any number of guests, and their deserted games must not fill the room."""
        for account in list(self._absent_guests)[: -self.config.max_players]:
            tables = self.tables.seating(account)
            if all(len(table.people) == 1 for table in tables):
                del self._absent_guests[account]
                for table in tables:
                    self._clear(table, "Nobody came back to that table.")

    def _game_ended(self, table: RoomTable) -> None:
        if table.game and table.game.failure:
            log_crash(f"table {table.name!r}", table.game.failure)
            self._clear(table, "Something went wrong at that table. Sorry.", forfeit=False)
            return
        for player in table.people:
            visitor = self.visitors.get(player.account or "")
            if visitor is None or visitor.table is not table:
                table.remove(player.account or "")
        self.changed(table, None)

    def _clear(self, table: RoomTable, reason: str, forfeit: bool = True) -> None:
        self.tables.clear(table, forfeit=forfeit)
        for visitor in self.visitors.values():
            if visitor.table is table:
                visitor.table = None
                visitor.tell(reason)
        self.changed(None)
