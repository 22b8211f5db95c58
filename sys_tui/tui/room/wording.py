"""The room in a few words, for the screens and plain mode alike."""

from sys_tui.room.config import DEVICE_CODE_SECONDS
from sys_tui.room.room_table import RoomTable
from sys_tui.room.visitor import Visitor
from sys_tui.words.narration import count
from sys_tui.words.rulebook import rules_name

NAME_QUESTION = "Choose another name. Or, if it is you, type your guest code or a device code."


def table_state(table: RoomTable, account: str) -> str:
    state = "your seat" if table.seats(account) else "playing" if table.running else "open"
    return f"{state}, {count(len(table.setup.players), 'seat')}, {rules_name(table.setup.rules)}"


def whereabouts(other: Visitor, asker: Visitor) -> str:
    if other.account in asker.member.ignored:
        return "ignored"
    if other.table is None:
        return "guest" if other.guest_code else ""
    if not other.table.seats(other.account):
        return "watching"
    return "playing" if other.table.running else "seated"


def waiting_for(visitor: Visitor) -> str:
    table = visitor.table
    if table is None or table.opener is None:
        return ""
    if not visitor.is_opener:
        return f"Waiting for {table.opener.name} to start the game."
    if len(table.setup.players) < 2:
        return "Wait for friends, or press Enter to start against bots."
    return "Press Enter to start when everyone is here."


def device_instructions(code: str) -> str:
    minutes = DEVICE_CODE_SECONDS // 60
    return f"On your other device, within {minutes} minutes, connect with the name {code}"
