"""The card room: who is in it, and keeping each of them up to date."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic

from sys_tui.engine.players import Player
from sys_tui.room import config as limits
from sys_tui.room.caller import Caller, origin
from sys_tui.room.config import RoomConfig
from sys_tui.room.crashes import log_crash
from sys_tui.room.members import Members
from sys_tui.room.open_tables import OpenTables
from sys_tui.room.rate_limit import RateLimit
from sys_tui.room.visitor import Visitor
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.db.members import Member
from sys_tui.table.chat import Said, new_chat
from sys_tui.table.table import Table

log = logging.getLogger("sys_tui.room")

CLOSING = "The card room is closing. Running games are saved, and go on when it opens again."
_SWEEP_SECONDS = 30


class Room:
    def __init__(self, database: DatabaseThread, config: RoomConfig) -> None:
        self.database = database
        self.members = Members(database)
        self.tables = OpenTables(database, config, self._game_ended)
        self.visitors: dict[str, Visitor] = {}
        self.chat = new_chat()
        self.closed = asyncio.Event()
        self.config = config
        self.chat_limit = RateLimit(limits.CHAT_BURST, limits.CHAT_SECONDS)
        self._guesses = RateLimit(limits.GUESS_BURST, limits.GUESS_SECONDS)
        # A guest is not in the directory, yet a mute or a preference must outlast a dropped link.
        self._absent_guests: dict[str, Member] = {}
        self.on_deserted: Callable[[], None] = lambda: None
        self._last_attended = monotonic()
        self._sweeper: asyncio.TimerHandle | None = None

    async def open(self) -> None:
        await self.members.load()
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

    def let_in(self, visitor: Visitor) -> None:
        """Any older link of theirs is closed."""
        member, caller = visitor.member, visitor.caller
        old, self.visitors[member.account] = self.visitors.get(member.account), visitor
        self._absent_guests.pop(member.account, None)
        if old:
            self.dismiss(old, "You have connected from somewhere else, so this link is closed.")
            if old.table and (old.table.seats(member.account) or caller.is_browser):
                self.move(visitor, old.table)
        log.info("%r enters from %s with %s", member.name, caller.address, caller.key or "no key")
        self.changed(None)

    def move(self, visitor: Visitor, table: Table | None) -> None:
        """To a table or the lobby, giving up each seat that nothing keeps for them."""
        old, visitor.table = visitor.table, table
        left = []
        if old is not table:
            visitor.told.clear()
            visitor.only_watches = False
            if table:
                self._welcome(visitor, table)
            if table or not (old and self.hosts(visitor, old)):
                left = self._free_seats(visitor, but=table)
        self.changed(old, table, *left, None)

    def hosts(self, visitor: Visitor, table: Table) -> bool:
        """Whether they opened it, and it waits for them: for its first game, or with friends."""
        expected = table.game is None or len(table.people) > 1
        return table.opened_by(visitor.account) and not table.keeps_seats and expected

    def start(self, table: Table) -> None:
        if table.game:  # those who watched the last game play this one
            for visitor in self._watching(table):
                if not visitor.only_watches:
                    with suppress(ValueError):
                        self.tables.check_seats(visitor.account)
                        table.add(Player(visitor.member.name, account=visitor.account))
        table.start()
        log.info("table %r starts a game for %d", table.name, len(table.setup.players))
        self.changed(table, None)

    def dismiss(self, visitor: Visitor, farewell: str = "") -> None:
        if visitor.farewell is None:
            visitor.farewell = farewell
            visitor.notify()
        if self.visitors.get(visitor.account) is visitor:
            del self.visitors[visitor.account]
            log.info("%r leaves", visitor.member.name)
            left = self._free_seats(visitor)
            if visitor.guest_code and self.tables.seating(visitor.account):
                self._absent_guests[visitor.account] = visitor.member
                self._limit_absent_guests()
            self.changed(visitor.table, *left, None)

    def changed(self, *places: Table | None) -> None:
        """Bring these tables, or for None the lobby, up to date, and tell everyone there."""
        for table in dict.fromkeys(places):
            if table and table in self.tables:
                seated = {p.account for p in table.people if self._is_at(p.account, table)}
                table.watchers = tuple(visitor.member.name for visitor in self._watching(table))
                may_start = table.keeps_seats or any(map(table.opened_by, seated))
                askers = seated - {player.account for player in table.people if player.is_program}
                if seated:
                    table.last_attended = monotonic()
                if not table.people:
                    self._clear(table, "Everyone has left that table.")
                elif may_start and not table.running and askers and askers <= table.ready:
                    self.start(table)
        for visitor in self.visitors.values():
            if visitor.table in places:
                visitor.notify()

    def sweep(self) -> None:
        """Clear the tables at which nobody has sat for a long time."""
        for visitor in self.visitors.values():
            if visitor.table and visitor.table.seats(visitor.account):
                visitor.table.last_attended = monotonic()
        if self.visitors:
            self._last_attended = monotonic()
        elif monotonic() - self._last_attended > limits.EMPTY_SECONDS:
            self.on_deserted()
        for table in self.tables.deserted():
            self._clear(table, "Nobody came back to that table.")
        for account in list(self._absent_guests):
            if not self.tables.seating(account):
                del self._absent_guests[account]
        if self._sweeper:
            self._sweeper.cancel()
        self._sweeper = asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self.sweep)

    def names(self) -> Iterator[tuple[str, str | None]]:
        """The name and account of everyone who is here or has a seat."""
        yield from ((visitor.member.name, account) for account, visitor in self.visitors.items())
        for table in self.tables:
            playing = table.game.setup.players if table.game and table.running else ()
            yield from ((p.name, p.account) for p in (*table.people, *playing) if p.account)

    def guest(self, account: str) -> Member | None:
        """A guest who is here or has a seat."""
        if account in self.visitors:
            return self.visitors[account].member
        seated = (p for table in self.tables for p in table.people if p.account == account)
        if player := next(seated, None):
            banned = self.members.named(player.name)
            if banned and banned.account == account:
                return banned
            return self._absent_guests.setdefault(account, Member(account, player.name))
        return None

    def member_named(self, name: str) -> Member:
        known = [*(v.member for v in self.visitors.values()), *self._absent_guests.values()]
        exact = (member for member in known if member.name.casefold() == name.casefold())
        if member := next(exact, None) or self.members.named(name):
            return member
        raise ValueError(f"nobody is called {name[:40]!r}")

    def check_guesses(self, caller: Caller) -> None:
        if self._guesses.used_up(origin(caller.address)):
            raise ValueError("too many wrong codes; try again in a few minutes")

    def wrong_code(self, caller: Caller) -> ValueError:
        self._guesses.use(origin(caller.address))
        log.warning("a wrong code from %s", caller.address)
        return ValueError("that code is wrong, used or too old")

    def _welcome(self, visitor: Visitor, table: Table) -> None:
        name, seated = visitor.member.name, table.seats(visitor.account)
        if visitor.guest_code and seated:
            visitor.tell(f"If you are cut off, connect again with the name {visitor.guest_code}")
        news = f"{name} is at the table." if seated else f"{name} is watching."
        if table.running and not seated:
            news = f"{name} is watching, and will be dealt into the next game."
        is_new = all(said.text != news for said in table.chat)  # or they could flood it
        if is_new and not (seated and len(table.people) == 1):
            table.chat.append(Said(news, account=visitor.account, is_arrival=True))

    def _free_seats(self, visitor: Visitor, but: Table | None = None) -> list[Table]:
        seating = self.tables.seating(visitor.account)
        tables = [table for table in seating if table is not but and not table.keeps_seats]
        for table in tables:
            table.remove(visitor.account)
        return tables

    def _is_at(self, account: str | None, table: Table | None) -> bool:
        return account in self.visitors and self.visitors[account].table is table

    def _watching(self, table: Table) -> list[Visitor]:
        return [
            v for v in self.visitors.values() if v.table is table and not table.seats(v.account)
        ]

    def _limit_absent_guests(self) -> None:
        """Anyone can be any number of guests, and their deserted games must not fill the room."""
        for account in list(self._absent_guests)[: -self.config.max_players]:
            tables = self.tables.seating(account)
            if all(len(table.people) == 1 for table in tables):
                del self._absent_guests[account]
                for table in tables:
                    self._clear(table, "Nobody came back to that table.")

    def _game_ended(self, table: Table) -> None:
        if table.game and table.game.failure:
            log_crash(f"table {table.name!r}", table.game.failure)
            self._clear(table, "Something went wrong at that table. Sorry.", forfeit=False)
            return
        for player in () if table.keeps_seats else table.people:
            account = player.account or ""
            hosting = self._is_at(account, None) and self.hosts(self.visitors[account], table)
            if not (hosting or self._is_at(account, table)):
                table.remove(account)
        self.changed(table, None)

    def _clear(self, table: Table, reason: str, forfeit: bool = True) -> None:
        self.tables.clear(table, forfeit=forfeit)
        for visitor in self.visitors.values():
            if visitor.table is table:
                visitor.table = None
                visitor.tell(reason)
        self.changed(None)
