"""What visitors say to each other, under which name, and whom they choose to hear."""

import logging
from collections.abc import Iterator
from operator import attrgetter

from sys_tui.engine.names import CUES, clean_name, printable
from sys_tui.room.door import check_name_is_free
from sys_tui.room.room import Room
from sys_tui.room.visitor import Visitor
from sys_tui.table.chat import MAX_CHAT_LENGTH, Said
from sys_tui.table.machine.draft import COMINGS_AND_GOINGS
from sys_tui.table.machine.phrases import Refusal, phrase
from sys_tui.table.machine.seats import Rename
from sys_tui.table.machine.state import TableState

log = logging.getLogger("sys_tui.room")

_MAX_IGNORED = 200
_TOLD_TO_THEM_TOO = ("freed", "handed_over", "opener", "won", "last_game")


def heard(room: Room, visitor: Visitor) -> list[Said]:
    """The talk where they are, its table's news, and the room's words to them alone."""
    table = visitor.table
    talk = [*table.chat, *_news(table.state, visitor.account)] if table else room.chat
    wanted = (said for said in talk if said.account not in visitor.member.ignored)
    return sorted([*wanted, *visitor.told], key=attrgetter("at"))


def _news(table: TableState, account: str) -> Iterator[Said]:
    """Since they last left it, but not what they did, or who won before their eyes."""
    if (me := table.sitter(account)) is None:
        return
    went, came = me.missed
    for number, at, code, about, details in table.news:
        if number <= went or (code == "won" and number > came) or about not in table.by_id:
            continue
        other = table.by_id[about]
        if other is not me or code in _TOLD_TO_THEM_TOO:
            code += "_you" * (other is me)
            speaker = (other.account or "") * (code in COMINGS_AND_GOINGS)
            words = phrase(code, other.name, *details)
            yield Said(account=speaker, phrase=words, id=(table.id, number), at=at)


def say(room: Room, visitor: Visitor, typed: str) -> None:
    if len(typed) > MAX_CHAT_LENGTH:
        raise Refusal("message_too_long", MAX_CHAT_LENGTH)
    text = CUES.sub(lambda cue: cue[0].lower(), printable(typed))
    if not text:
        return
    _speak(room, visitor, Said(text, visitor.member.name, visitor.account))


def rename(room: Room, visitor: Visitor, typed: str) -> None:
    """History and rating stay with the account."""
    member, name = visitor.member, clean_name(typed)
    check_name_is_free(room, name, asker=member.account)
    if name == member.name:
        return
    _speak(room, visitor, Said(account=member.account, phrase=phrase("renamed", member.name, name)))
    log.info("%r is now called %r", member.name, name)
    room.members.rename(member, name)
    for table in room.tables:
        if table.state.sitter(member.account):
            table.do(member.account, Rename(name))
    room.changed(None)


def _speak(room: Room, visitor: Visitor, said: Said) -> None:
    if visitor.member.muted:
        raise Refusal("muted")
    if room.chat_limit.used_up(visitor.account):
        raise Refusal("too_fast")
    room.chat_limit.use(visitor.account)
    chat = visitor.table.chat if visitor.table else room.chat
    chat.append(said)
    room.changed(visitor.table)


def ignore(room: Room, visitor: Visitor, name: str, ignored: bool) -> None:
    member, other = visitor.member, room.member_named(name)
    if other.account == member.account:
        raise Refusal("ignoring_yourself")
    others = [account for account in member.ignored if account != other.account]
    member.ignored = others[-_MAX_IGNORED:] + [other.account] * ignored
    room.members.save(member)
    visitor.tell("ignoring" if ignored else "hearing", other.name)
