"""One person in the room, and all that they can do there.

The screens and plain mode both act through this, and draw what it shows. An action that is not
allowed raises ValueError with the reason.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from operator import attrgetter
from typing import TYPE_CHECKING

from sys_tui.engine.players import Player
from sys_tui.room.caller import Caller, Destination
from sys_tui.room.chat import Said, clean_message, new_chat
from sys_tui.room.codes import as_code
from sys_tui.room.config import MAX_SEATS_EACH
from sys_tui.room.room_table import RoomTable
from sys_tui.store.db.members import Member
from sys_tui.table.idle_queue import wait_until_idle
from sys_tui.table.setup import Setup

if TYPE_CHECKING:
    from sys_tui.room.room import Room

_RUNNING = attrgetter("running")


class Visitor:
    def __init__(self, room: Room, caller: Caller, member: Member, guest_code: str | None) -> None:
        self.room = room
        self.caller = caller
        self.member = member
        self.guest_code = guest_code
        self.table: RoomTable | None = None
        """Where they sit or watch; None in the lobby."""
        self.farewell: str | None = None
        """Set once the room has ended their visit."""
        self._notices = new_chat()
        self._news = asyncio.Event()

    @property
    def account(self) -> str:
        return self.member.account

    @property
    def is_opener(self) -> bool:
        return bool(self.table and self.table.opener and self.table.opener.account == self.account)

    @property
    def tables(self) -> list[RoomTable]:
        """The tables that this visitor may know of, their own first."""
        own = self.room.tables.seating(self.account)
        public = [table for table in self.room.tables if table.code is None and table not in own]
        return [*sorted(own, key=_RUNNING), *sorted(public, key=_RUNNING)]

    @property
    def heard(self) -> list[Said]:
        """The talk where they are, with the room's words to them alone."""
        chat = self.table.chat if self.table else self.room.chat
        talk = [said for said in chat if said.account not in self.member.ignored]
        return sorted([*talk, *self._notices], key=lambda said: said.serial)

    async def changes(self) -> AsyncIterator[None]:
        """Yields now, and whenever anything that this visitor can see may have changed."""
        while True:
            self._news.clear()
            place = self.table
            yield
            await self._news.wait()
            if place is self.table:  # news of others may wake a whole lobby at once
                await wait_until_idle()

    def notify(self) -> None:
        self._news.set()

    def tell(self, text: str) -> None:
        self._notices.append(Said(text))
        self.notify()

    def follow(self, destination: Destination) -> None:
        running = [table for table in self.room.tables.seating(self.account) if table.running]
        if destination.verb == "play":  # someone who was cut off will run the same line again
            running = [table for table in running if len(table.people) == 1]
        if destination.verb == "play" and not running:
            self.quick_play()
        elif destination.verb == "table":
            self.sit_at(destination.table)
        elif destination.verb == "watch":
            self.watch(destination.table)
        elif running:
            self.go_to(max(running, key=lambda table: table.last_attended))

    def quick_play(self) -> None:
        self.open_table(self.room.tables.free_name(self.member.name))
        self.start()

    def open_table(self, name: str, private: bool = False) -> None:
        self._check_seats()
        self.sit(self.room.tables.open(name, private))

    def sit_at(self, name_or_code: str) -> None:
        """Sit at that table, opening it if it is new."""
        if table := self._find(name_or_code):
            self.sit(table)
        else:
            self.open_table(name_or_code)

    def watch(self, name_or_code: str) -> None:
        table = self._find(name_or_code)
        if table is None:
            raise ValueError("there is no table of that name")
        self.go_to(table)

    def sit(self, table: RoomTable) -> None:
        """Take a seat; or, if a game is under way without one, watch."""
        if table not in self.room.tables:
            raise ValueError("that table has closed")
        too_late = table.running and not table.seats(self.account)
        if not too_late and not table.seats(self.account):
            self._check_seats()
            table.add(Player(self.member.name, account=self.account))
        self.go_to(table)
        if too_late:
            self.tell("This game has begun, so you are watching.")

    def go_to(self, table: RoomTable | None) -> None:
        """A seat in a running game is kept; any other is given up."""
        old, self.table = self.table, table
        if old is not table:
            self._notices.clear()
            if self.guest_code and table and table.seats(self.account):
                self.tell(f"If you are cut off, connect again with the name {self.guest_code}")
            if old and not old.running:
                old.remove(self.account)
        self.room.changed(old, table, None)

    def give_up(self, table: RoomTable) -> None:
        """Leave a running game to the bots for good."""
        table.remove(self.account)
        self.room.changed(table, None)

    def arrange(self, setup: Setup) -> None:
        """Take the rules, the speed and the bots' levels from `setup`."""
        table = self._own_table()
        table.set_bots([player.bot for player in setup.players if player.bot])
        table.setup = replace(setup, players=table.setup.players, seed=None)
        self.room.changed(table, None)

    def start(self) -> None:
        table = self._own_table()
        table.start()
        self.room.changed(table, None)

    def rematch(self) -> None:
        """The game starts once everyone has asked for it, or the opener says so."""
        table = self.table
        if table and not table.running:
            self.sit(table)
            table.ready.add(self.account)
            self.room.changed(table, None)

    def say(self, typed: str) -> None:
        command, _, name = typed.strip().partition(" ")
        if command in ("/ignore", "/unignore"):
            self.ignore(name.strip(), command == "/ignore")
        elif text := clean_message(typed):
            self.room.speak(self, text)

    def ignore(self, name: str, ignored: bool) -> None:
        other = self.room.member_named(name)
        if other.account == self.account:
            raise ValueError("you cannot ignore yourself")
        others = [account for account in self.member.ignored if account != other.account]
        self.member.ignored = others[-200:] + [other.account] * ignored
        self.room.directory.save(self.member)
        self.tell(f"You will {'no longer' if ignored else 'now'} hear {other.name}.")

    def prefer(self, key: str, value: str) -> None:
        self.member.preferences[key] = value
        self.room.directory.save(self.member)

    def device_code(self) -> str:
        if self.guest_code:
            raise ValueError("a guest has no key to add another to; make one with ssh-keygen")
        return self.room.directory.device_code(self.member)

    def _find(self, name_or_code: str) -> RoomTable | None:
        if code := as_code(name_or_code):
            self.room.check_guesses(self.caller)
            if table := self.room.tables.with_code(code):
                return table
            raise self.room.wrong_code(self.caller)
        table = self.room.tables.named(name_or_code)
        if table and table.code and not table.seats(self.account):
            raise ValueError("that table is by invitation: give its code instead")
        return table

    def _check_seats(self) -> None:
        if len(self.room.tables.seating(self.account)) >= MAX_SEATS_EACH:
            raise ValueError(f"you have seats at {MAX_SEATS_EACH} tables: finish or give up one")

    def _own_table(self) -> RoomTable:
        if self.table is None or not self.is_opener:
            raise ValueError("only the player who opened the table can do that")
        if self.table.running:
            raise ValueError("the game has begun")
        return self.table
