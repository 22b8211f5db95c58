"""How a visitor finds, opens, joins and leaves tables. A refusal is a ValueError."""

from operator import attrgetter

from sys_tui.engine.players import Player
from sys_tui.room.caller import Destination
from sys_tui.room.codes import as_code
from sys_tui.room.room import Room
from sys_tui.room.visitor import Visitor
from sys_tui.table.table import Table

_RUNNING = attrgetter("running")


def known_tables(room: Room, visitor: Visitor) -> list[Table]:
    """Those that this visitor may know of, their own first."""
    own = room.tables.seating(visitor.account)
    public = [table for table in room.tables if table.code is None and table not in own]
    return [*sorted(own, key=_RUNNING), *sorted(public, key=_RUNNING)]


def follow(room: Room, visitor: Visitor, destination: Destination) -> None:
    running = [table for table in room.tables.seating(visitor.account) if table.keeps_seats]
    if destination.verb == "play":  # someone who was cut off will run the same line again
        running = [table for table in running if len(table.people) == 1]
    if destination.verb == "play" and not running:
        quick_play(room, visitor)
    elif destination.verb == "table":
        sit_or_open(room, visitor, destination.table)
    elif destination.verb == "watch":
        room.move(visitor, find(room, visitor, destination.table))
    elif running:
        room.move(visitor, max(running, key=attrgetter("last_attended")))


def quick_play(room: Room, visitor: Visitor) -> None:
    table = open_table(room, visitor, room.tables.free_name(visitor.member.name))
    room.start(table)


def open_table(room: Room, visitor: Visitor, name: str, private: bool = False) -> Table:
    room.tables.check_seats(visitor.account)
    table = room.tables.open(name, private)
    sit(room, visitor, table)
    return table


def sit_or_open(room: Room, visitor: Visitor, name_or_code: str) -> None:
    if as_code(name_or_code) or room.tables.named(name_or_code):
        sit(room, visitor, find(room, visitor, name_or_code))
    else:
        open_table(room, visitor, name_or_code)


def sit(room: Room, visitor: Visitor, table: Table) -> None:
    """Take a seat; or, if a game is under way without one, watch."""
    too_late = table.running and not table.seats(visitor.account)
    if not too_late and not table.seats(visitor.account):
        room.tables.check_seats(visitor.account)
        table.add(Player(visitor.member.name, account=visitor.account))
    room.move(visitor, table)
    if too_late:
        visitor.tell("This game has begun, so you are watching. You will be dealt into the next.")


def resign(room: Room, visitor: Visitor, table: Table) -> None:
    """Leave a seat to the bots for good."""
    if visitor.table is table:
        room.move(visitor, None)
    table.remove(visitor.account)
    room.changed(table, None)


def free_seat(room: Room, table: Table, account: str) -> None:
    """At the opener's word. Whoever sat there stays to watch."""
    table.remove(account)
    if (visitor := room.visitors.get(account)) and visitor.table is table:
        visitor.only_watches = True
        visitor.tell(f"{table.opener.name} has freed your seat, so you are watching.")


def find(room: Room, visitor: Visitor, name_or_code: str) -> Table:
    if code := as_code(name_or_code):
        room.check_guesses(visitor.caller)
        if table := room.tables.with_code(code):
            return table
        raise room.wrong_code(visitor.caller)
    table = room.tables.named(name_or_code)
    if table is None:
        raise ValueError("there is no table of that name")
    if table.code and not table.seats(visitor.account):
        raise ValueError("that table is by invitation: give its code instead")
    return table
