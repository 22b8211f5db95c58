"""One whole visit, from the door to the parting words."""

from collections.abc import Mapping

from sys_tui.plain.console import LinkConsole
from sys_tui.plain.face import PlainFace
from sys_tui.presenter.card_room import CardRoom
from sys_tui.presenter.presenter import Presenter
from sys_tui.room.caller import Caller, Destination
from sys_tui.room.crashes import log_crash
from sys_tui.room.room import Room
from sys_tui.terminal.abilities import detect
from sys_tui.terminal.glyphs import to_ascii
from sys_tui.terminal.link import Link
from sys_tui.tui.app import CardGameApp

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
    venue, abilities = CardRoom(room, caller, destination), detect(environment)
    presenter, crashed = Presenter(venue), False
    try:
        presenter.open()
        if venue.turned_away:
            pass
        elif has_terminal and environment.get("TERM") != "dumb":
            await CardGameApp(presenter, link, abilities).serve()
        else:
            with LinkConsole(link, has_terminal, abilities.ascii) as console:
                await PlainFace(presenter, console, one_game=destination.verb == "play").run()
    except Exception as error:
        crashed = True
        log_crash(f"a visit from {caller.address}", error)
    finally:
        presenter.close()

    if words := APOLOGY if crashed else venue.parting_words:
        link.write((to_ascii(words) + ("\r\n" if has_terminal else "\n")).encode())
    return int(crashed or bool(venue.turned_away))
