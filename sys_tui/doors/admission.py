"""Counting connections, and turning away those that are one too many."""

from collections import Counter
from ipaddress import ip_address, ip_network

from sys_tui.doors.limits import Limits


class Admission:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._connections = Counter[str]()

    def objection(self, address: str) -> str | None:
        if self._connections.total() >= self._limits.connections:
            return "The card room has too many connections. Try again soon."
        if (
            self._connections[_origin(address)] >= self._limits.connections_per_address
            and not ip_address(address).is_loopback
        ):
            return "The card room has too many connections from your address."
        return None

    def enter(self, address: str) -> None:
        self._connections[_origin(address)] += 1

    def leave(self, address: str) -> None:
        self._connections -= Counter([_origin(address)])


def _origin(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to call from."""
    return str(ip_network((address.partition("%")[0], 64), False)) if ":" in address else address
