"""All the room's tables: opening, finding, restoring and clearing them."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from time import monotonic

from sys_tui.engine.names import MAX_NAME_WIDTH, clean_name
from sys_tui.room.codes import check_is_no_signal, new_code
from sys_tui.room.config import DESERTED_SECONDS, MAX_SEATS_EACH, MAX_TABLES, RoomConfig
from sys_tui.room.crashes import log_crash
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.saved_game import StoreError
from sys_tui.table.policy import Policy
from sys_tui.table.setup import Setup
from sys_tui.table.table import Table

log = logging.getLogger("sys_tui.room")


class OpenTables:
    def __init__(
        self, database: DatabaseThread, config: RoomConfig, on_end: Callable[[Table], None]
    ) -> None:
        self._database, self._config, self._on_end = database, config, on_end
        self.policy = Policy(in_room=True, turn_seconds=config.turn_seconds)
        self._by_name: dict[str, Table] = {}

    def __iter__(self) -> Iterator[Table]:
        return iter(list(self._by_name.values()))

    def __len__(self) -> int:
        return len(self._by_name)

    def __contains__(self, table: Table) -> bool:
        return self.named(table.name) is table

    def named(self, name: str) -> Table | None:
        return self._by_name.get(" ".join(name.casefold().split()))

    def with_code(self, code: str) -> Table | None:
        return next((table for table in self if table.code == code), None)

    def seating(self, account: str) -> list[Table]:
        return [table for table in self if table.seats(account)]

    def check_seats(self, account: str) -> None:
        if len(self.seating(account)) >= MAX_SEATS_EACH:
            raise ValueError(f"you have seats at {MAX_SEATS_EACH} tables: finish or give up one")

    def free_name(self, wanted: str) -> str:
        for number in count(2):
            with suppress(ValueError):
                if not self.named(wanted):
                    return clean_name(wanted)
            wanted = f"{wanted.rstrip('0123456789-')[: MAX_NAME_WIDTH // 2 - 2]}-{number}"
        raise AssertionError("count() never ends")

    def open(self, name: str, private: bool) -> Table:
        name = clean_name(name, "table name")
        check_is_no_signal(name, "table name")
        if self.named(name):
            raise ValueError(f"there is a table called {name} already")
        if len(self) >= MAX_TABLES:
            raise ValueError("the room has as many tables as it can hold")
        return self._add(name, new_code() if private else None, self._config.speed)

    async def restore(self) -> None:
        """Put back every game that was running when the room last stopped."""
        for summary in reversed(
            await self._database.ask(lambda store: store.unfinished(room=True))
        ):
            try:
                saved = await self._database.ask(lambda store: store.claim(summary.id))  # noqa: B023
            except StoreError as error:
                log.error("game %d cannot go on: %s", summary.id, error)
                continue
            assert saved.room
            table = self._add(self.free_name(saved.room["name"]), saved.room["code"], saved.speed)
            try:
                table.resume(saved)
            except Exception as error:  # one bad game must not keep the room shut
                log_crash(f"restoring game {summary.id}", error)
                self.clear(table, forfeit=False)

    def deserted(self) -> list[Table]:
        return [table for table in self if monotonic() - table.last_attended > DESERTED_SECONDS]

    def clear(self, table: Table, *, forfeit: bool) -> None:
        """With `forfeit`, a running game ends as a loss for the people in it."""
        del self._by_name[table.name.casefold()]
        if table.game:
            table.game.close(forfeit)

    def _add(self, name: str, code: str | None, speed: str) -> Table:
        config = self._config
        setup = Setup((), config.rules, speed, match=config.match, open_cards=config.open_cards)
        table = Table(setup, self._database, self.policy, name, code, self._on_end)
        self._by_name[name.casefold()] = table
        return table
