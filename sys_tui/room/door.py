"""Decides who a caller is: the holder of a key, a guest, or someone who must choose again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sys_tui.engine.names import clean_name
from sys_tui.room.caller import Caller
from sys_tui.room.codes import as_code, guest_account, new_code
from sys_tui.room.lookalike import skeleton
from sys_tui.store.db.members import Member

if TYPE_CHECKING:
    from sys_tui.room.room import Room

BANNED = "You are banned from this room."


class TurnedAway(Exception):
    """The caller cannot come in under any name."""


def identify(room: Room, caller: Caller, typed: str) -> tuple[Member, str | None]:
    """The member, and a guest's code. Raises ValueError if they must type something else."""
    known = room.directory.with_key(caller.key)
    if caller.address in room.directory.banned_addresses or (known and known.banned):
        raise TurnedAway(BANNED)
    if code := as_code(typed):
        try:
            member, guest_code = _redeem(room, caller, code)
        except ValueError:
            if not known or typed != caller.user:
                raise
            member, guest_code = known, None  # the ssh line that added this device, run again
    elif known:
        member, guest_code = known, None
    else:
        room.check_space(None)
        member, guest_code = _newcomer(room, caller, clean_name(typed))
    if member.banned:
        raise TurnedAway(BANNED)
    room.check_space(member.account)
    return member, guest_code


def _redeem(room: Room, caller: Caller, code: str) -> tuple[Member, str | None]:
    room.check_guesses(caller)
    if guest := room.guest(guest_account(code)):
        return guest, code
    if caller.key and (member := room.directory.add_device(code, caller.key)):
        return member, None
    raise room.wrong_code(caller)


def _newcomer(room: Room, caller: Caller, name: str) -> tuple[Member, str | None]:
    bones = skeleton(name)
    if bones == skeleton("you"):
        raise ValueError("the game uses that word for each player, so it cannot be a name")
    owner = room.directory.named(name)
    taken = owner.name if owner else next((n for n in room.names() if skeleton(n) == bones), None)
    if taken == name:
        raise ValueError(f"the name {name} is taken")
    if taken:
        raise ValueError(f"the name {name} is too like {taken}, which is taken")
    if caller.key:
        return room.directory.register(name, caller.key), None
    code = new_code()
    return Member(guest_account(code), name), code
