"""One whole visit, from the door to the parting words."""

from collections.abc import Mapping

from sys_tui.plain.console import LinkConsole
from sys_tui.plain.room import PlainRoom
from sys_tui.room.caller import Caller, Destination
from sys_tui.room.crashes import log_crash
from sys_tui.room.room import CLOSING, Room
from sys_tui.terminal.abilities import detect
from sys_tui.terminal.glyphs import to_ascii
from sys_tui.terminal.link import Link
from sys_tui.tui.room.app import RoomApp
from sys_tui.tui.room.stay import Stay

APOLOGY = "Something went wrong, and the room's owner can see what. Please connect again."


async def visit(
    room: Room,
    caller: Caller,
    destination: Destination,
    link: Link,
    environment: Mapping[str, str],
    has_terminal: bool,
) -> int:
    """Returns the exit status. Whatever goes wrong ends this visit and nothing else."""
    stay, abilities = Stay(room, caller, destination), detect(environment)
    crashed = False
    try:
        stay.knock()
        if stay.turned_away:
            pass
        elif has_terminal and environment.get("TERM") != "dumb":
            await RoomApp(stay, link, abilities).serve()
        else:
            with LinkConsole(link, has_terminal, abilities.ascii) as console:
                await PlainRoom(stay, console).run()
    except Exception as error:
        crashed = True
        log_crash(f"a visit from {caller.address}", error)
    finally:
        stay.end()

    words = APOLOGY if crashed else stay.parting_words or CLOSING * room.closed.is_set()
    if words:
        link.write((to_ascii(words) + ("\r\n" if has_terminal else "\n")).encode())
    return int(crashed or bool(stay.turned_away))
