"""Everyone who has entered with a key. It is kept in memory, so the door never waits."""

import secrets
from time import monotonic

from sys_tui.room.codes import new_code
from sys_tui.room.config import DEVICE_CODE_SECONDS
from sys_tui.room.lookalike import skeleton
from sys_tui.store.database_thread import DatabaseThread, Write
from sys_tui.store.db.members import Member, load_members, member_row, save_members
from sys_tui.store.db.store import Store
from sys_tui.store.db.summaries import is_guest


class Members:
    def __init__(self, database: DatabaseThread) -> None:
        self._database = database
        self._by_name: dict[str, Member] = {}
        self._by_key: dict[str, Member] = {}
        self._device_codes: dict[str, tuple[str, float, Member]] = {}
        self.banned_addresses: set[str] = set()

    async def load(self) -> None:
        for member in await self._database.ask(load_members):
            self._index(member)

    def with_key(self, key: str | None) -> Member | None:
        return self._by_key.get(key or "")

    def named(self, name: str) -> Member | None:
        """The member with this name, or a look-alike of it."""
        return self._by_name.get(skeleton(name))

    def register(self, name: str, key: str, kind: str = "room:") -> Member:
        member = Member(f"{kind}{secrets.token_hex(8)}", name, [key])
        self.save(member)
        return member

    def save(self, member: Member) -> None:
        """Of guests, only a ban is worth keeping."""
        if is_guest(member.account) and not member.banned and self.named(member.name) is not member:
            return
        self._index(member)
        row, name = member_row(member), member.name

        def write(store: Store) -> None:
            with store.transaction():
                save_members(store, [row])
                store.rename(member.account, name)

        self._database.write(member.account, Write(f"the member {name!r}", write))

    def rename(self, member: Member, name: str) -> None:
        if self.named(member.name) is member:
            del self._by_name[skeleton(member.name)]
        member.name = name
        self.save(member)

    def device_code(self, member: Member) -> str:
        """A code that adds one key to this member, in place of any earlier code."""
        code = new_code()
        self._device_codes[member.account] = code, monotonic() + DEVICE_CODE_SECONDS, member
        return code

    def add_device(self, code: str, key: str) -> Member | None:
        for account, (offered, expires, member) in self._device_codes.items():
            if secrets.compare_digest(offered, code) and monotonic() < expires:
                del self._device_codes[account]
                if former := self.with_key(key):
                    former.keys.remove(key)
                    self.save(former)
                member.keys.append(key)
                self.save(member)
                return member
        return None

    def _index(self, member: Member) -> None:
        if member.keys or member.banned or not is_guest(member.account):
            self._by_name[skeleton(member.name)] = member
        elif self.named(member.name) is member:  # a guest whose ban was lifted
            del self._by_name[skeleton(member.name)]
        self._by_key |= dict.fromkeys(member.keys, member)
        if member.banned_address and member.banned:
            self.banned_addresses.add(member.banned_address)
        elif member.banned_address:
            self.banned_addresses.discard(member.banned_address)
            member.banned_address = None
