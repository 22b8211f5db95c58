"""The card room's members, their keys, and the addresses that are banned."""

import json
from dataclasses import asdict, dataclass, field

from sys_tui.engine.rules import Value
from sys_tui.store.db.faults import decoding
from sys_tui.store.db.store import Store


@dataclass(slots=True)
class Member:
    account: str
    name: str
    keys: list[str] = field(default_factory=list)
    preferences: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    """The accounts whose talk this member does not want to hear."""
    muted: bool = False
    banned: bool = False
    banned_address: str | None = None
    house_rules: dict[str, dict[str, Value]] = field(default_factory=dict)
    """The options of each set that they have saved, by its name."""


def load_members(store: Store) -> list[Member]:
    with store.transaction(write=False) as db, decoding():
        return [Member(**json.loads(row[0])) for row in db.execute("SELECT details FROM members")]


def member_row(member: Member) -> tuple[str, str]:
    """A copy that can cross to the store's thread."""
    return member.account, json.dumps(asdict(member))


def save_members(store: Store, rows: list[tuple[str, str]]) -> None:
    with store.transaction() as db:
        db.executemany("INSERT OR REPLACE INTO members (account, details) VALUES (?, ?)", rows)
