"""Counting connections, and turning away those that are one too many."""

from collections import Counter
from ipaddress import ip_address

from sys_tui.doors.limits import Limits
from sys_tui.room.caller import origin


class Admission:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._connections = Counter[str]()

    def objection(self, address: str) -> str | None:
        if self._connections.total() >= self._limits.connections:
            return "The card room has too many connections. Try again soon."
        if (
            self._connections[origin(address)] >= self._limits.connections_per_address
            and not ip_address(address).is_loopback
        ):
            return "The card room has too many connections from your address."
        return None

    def enter(self, address: str) -> None:
        self._connections[origin(address)] += 1

    def leave(self, address: str) -> None:
        self._connections -= Counter([origin(address)])
