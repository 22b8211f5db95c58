"""When each member was last in the room."""

import time
from collections.abc import Iterable, Iterator
from functools import partial

from sys_tui.engine.players import is_guest
from sys_tui.store.database_thread import DatabaseThread, Write
from sys_tui.store.db.members import Member, save_last_seen


class Attendance:
    def __init__(self, database: DatabaseThread) -> None:
        self._database = database
        self._in_order: dict[str, Member] = {}
        """From whoever was seen longest ago, so that the latest are found without a search."""

    def begin_with(self, members: Iterable[Member]) -> None:
        seen = sorted((m for m in members if m.last_seen), key=lambda m: m.last_seen or 0)
        self._in_order = {member.account: member for member in seen}

    def note(self, member: Member) -> None:
        """They have come or gone. Nobody waits for this to be stored."""
        if is_guest(member.account):
            return
        member.last_seen = time.time()
        self._in_order.pop(member.account, None)
        self._in_order[member.account] = member
        job = partial(save_last_seen, account=member.account, at=member.last_seen)
        self._database.write((self, member.account), Write(f"the visit of {member.name!r}", job))

    def latest_first(self) -> Iterator[Member]:
        return (m for m in reversed(self._in_order.values()) if not (m.banned or m.forgotten))
