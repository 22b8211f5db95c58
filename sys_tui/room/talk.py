"""What visitors say to each other, under which name, and whom they choose to hear."""

import logging
from operator import attrgetter

from sys_tui.engine.names import CUES, clean_name, printable
from sys_tui.room.door import check_name_is_free
from sys_tui.room.room import Room
from sys_tui.room.visitor import Visitor
from sys_tui.table.chat import MAX_CHAT_LENGTH, Said

log = logging.getLogger("sys_tui.room")

_MAX_IGNORED = 200


def heard(room: Room, visitor: Visitor) -> tuple[Said, ...]:
    """The talk where they are, with the room's words to them alone."""
    chat = visitor.table.chat if visitor.table else room.chat
    talk = [
        said
        for said in chat
        if said.account not in visitor.member.ignored
        and not (said.is_arrival and said.account == visitor.account)
    ]
    return tuple(sorted([*talk, *visitor.told], key=attrgetter("serial")))


def say(room: Room, visitor: Visitor, typed: str) -> None:
    if len(typed) > MAX_CHAT_LENGTH:
        raise ValueError(f"a message can be at most {MAX_CHAT_LENGTH} characters long")
    text = CUES.sub(lambda cue: cue[0].lower(), printable(typed))
    if not text:
        return
    _speak(room, visitor, Said(text, visitor.member.name, visitor.account))


def rename(room: Room, visitor: Visitor, typed: str) -> None:
    """History and rating stay with the account. A running game keeps the old name to its end."""
    member, name = visitor.member, clean_name(typed)
    check_name_is_free(room, name, asker=member.account)
    if name == member.name:
        return
    _speak(room, visitor, Said(f"{member.name} is now called {name}.", account=member.account))
    log.info("%r is now called %r", member.name, name)
    room.members.rename(member, name)
    for table in (tables := room.tables.seating(member.account)):
        table.rename(member.account, name)
    room.changed(*tables, None)


def _speak(room: Room, visitor: Visitor, said: Said) -> None:
    if visitor.member.muted:
        raise ValueError("the room's owner has muted you")
    if room.chat_limit.used_up(visitor.account):
        raise ValueError("you are talking too fast; wait a few seconds")
    room.chat_limit.use(visitor.account)
    chat = visitor.table.chat if visitor.table else room.chat
    chat.append(said)
    room.changed(visitor.table)


def ignore(room: Room, visitor: Visitor, name: str, ignored: bool) -> None:
    member, other = visitor.member, room.member_named(name)
    if other.account == member.account:
        raise ValueError("you cannot ignore yourself")
    others = [account for account in member.ignored if account != other.account]
    member.ignored = others[-_MAX_IGNORED:] + [other.account] * ignored
    room.members.save(member)
    visitor.tell(f"You will {'no longer' if ignored else 'now'} hear {other.name}.")
