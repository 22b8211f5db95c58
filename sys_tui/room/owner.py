"""What the room's owner can do while it runs. Each returns a sentence, or raises ValueError."""

import logging
from ipaddress import ip_address

from sys_tui.room.room import Room
from sys_tui.table.machine.phrases import Refusal
from sys_tui.table.machine.seats import GiveUp

log = logging.getLogger("sys_tui.room")


def roster(room: Room) -> list[str]:
    lines = [f"{len(room.visitors)} here, {len(room.tables)} tables"]
    for visitor in room.visitors.values():
        place = f"table {visitor.table.state.name}" if visitor.table else "lobby"
        facts = [visitor.caller.address, visitor.caller.key or "guest", place]
        lines.append("  ".join([visitor.member.name, *facts, *["muted"] * visitor.member.muted]))
    for table in (each.state for each in room.tables):
        names = ", ".join(player.name for player in table.seated)
        lines.append(f"table {table.name}  {'playing' if table.running else 'waiting'}  {names}")
    return lines


def kick(room: Room, name: str) -> str:
    member = room.member_named(name)
    if member.account not in room.visitors:
        raise Refusal("not_here", member.name)
    room.dismiss(room.visitors[member.account], "kicked")
    return _done(f"{member.name} was removed.")


def mute(room: Room, name: str, muted: bool) -> str:
    member = room.member_named(name)
    member.muted = muted
    room.members.save(member)
    return _done(f"{member.name} is {'muted' if muted else 'no longer muted'}.")


def ban(room: Room, name: str, banned: bool) -> str:
    """Their address is banned too, unless it is this machine's, which many people may share."""
    member = room.member_named(name)
    member.banned = banned
    if banned and (visitor := room.visitors.get(member.account)):
        if not ip_address(visitor.caller.address).is_loopback:
            member.banned_address = visitor.caller.address
        room.dismiss(visitor, "banned")
    for table in room.tables.seating(member.account) if banned else ():
        table.do(member.account, GiveUp())
    room.members.save(member)
    return _done(f"{member.name} is {'banned' if banned else 'no longer banned'}.")


def _done(sentence: str) -> str:
    log.info("by the owner: %s", sentence)
    return sentence
