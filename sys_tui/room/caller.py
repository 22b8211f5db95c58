"""Someone at the door."""

import re
from dataclasses import dataclass
from ipaddress import ip_network
from typing import Literal

BROWSER_KEY = "browser:"
LINK_COMMENT = " # or open "
"""It joins an invitation's link to its ssh line."""
HEX_TABLE = "table:"
_PLAIN_WORD = re.compile(r"[A-Za-z][\w-]*|\d+", re.ASCII)


def table_command(name: str) -> str:
    """No way of quoting suits sh, cmd.exe and PowerShell alike, so this needs none."""
    is_plain = all(map(_PLAIN_WORD.fullmatch, name.split(" ")))
    return f"table {name}" if is_plain else HEX_TABLE + name.encode().hex()


def origin(address: str) -> str:
    """What a limit by address counts. One IPv6 subscriber has a whole /64 to call from."""
    return str(ip_network((address.partition("%")[0], 64), False)) if ":" in address else address


@dataclass(frozen=True, slots=True)
class Caller:
    user: str
    """The name that they ask for, exactly as sent. It proves nothing."""
    key: str | None
    """The fingerprint of the key that signed their login, or their browser's; None for a guest."""
    address: str
    unreadable_key: str | None = None
    """The type of a key that they offered, and that the door could not read."""

    @property
    def is_browser(self) -> bool:
        return (self.key or "").startswith(BROWSER_KEY)


@dataclass(frozen=True, slots=True)
class Destination:
    """Where they asked to be taken."""

    verb: Literal["lobby", "play", "table", "watch"] = "lobby"
    table: str = ""
    bot: str = ""
    """The name of the caller's own bot, if it is that which comes to play."""
