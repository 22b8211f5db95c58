"""One visitor asks another to their table, wherever in the room the other is."""

from time import monotonic

from sys_tui.room import seating
from sys_tui.room.config import INVITATION_SECONDS
from sys_tui.room.room import Room
from sys_tui.room.talk import take_turn_to_speak
from sys_tui.room.visitor import Invitation, Visitor
from sys_tui.table.machine.phrases import Refusal
from sys_tui.table.table import Table


def objection(host: Visitor, guest: Visitor) -> Refusal | None:
    if guest is host or (host.table and guest.table is host.table):
        return Refusal("at_your_table", guest.member.name)
    if guest.member.is_program:
        return Refusal("bots_take_no_invitation", guest.member.name)
    return Refusal("needs_no_rung") if host.table and host.table.state.rung is not None else None


def invite(room: Room, host: Visitor, name: str) -> None:
    """Whoever ignores the host hears nothing of it, and the host cannot tell."""
    member = room.member_named(name)
    if (guest := room.visitors.get(member.account)) is None:
        raise Refusal("not_here", member.name)
    if refusal := objection(host, guest):
        raise refusal
    take_turn_to_speak(room, host)
    table = host.table or _go_to_own_table(room, host)
    host.tell("inviting", member.name)
    if host.account not in member.ignored:
        guest.invitation = Invitation(host.member, table, monotonic() + INVITATION_SECONDS)
        guest.tell("invited", host.member.name, table.state.name)


def _go_to_own_table(room: Room, host: Visitor) -> Table:
    for table in room.tables.seating(host.account):
        if table.state.opened_by(host.account) and not table.state.dealt:
            seating.move(room, host, table)
            return table
    return seating.open_table(room, host, room.tables.free_name(host.member.name))


def open_to(room: Room, guest: Visitor) -> Invitation | None:
    """An invitation holds while its host is at the table."""
    if (invitation := guest.invitation) is None or monotonic() > invitation.expires:
        return None
    host = room.visitors.get(invitation.host.account)
    is_unwelcome = invitation.host.account in guest.member.ignored or invitation.host.muted
    waits = host and host.table is invitation.table and guest.table is not invitation.table
    return invitation if waits and not is_unwelcome else None


def accept(room: Room, guest: Visitor) -> None:
    """It opens a table by invitation too."""
    if (invitation := open_to(room, guest)) is None:
        raise Refusal("no_invitation")
    seating.sit(room, guest, invitation.table)
    guest.invitation = None
