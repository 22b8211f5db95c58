"""A visit by SSH: on screens, or in lines."""

from collections.abc import Mapping

from sys_tui.doors.visit import attend
from sys_tui.plain.bot_face import BotFace
from sys_tui.plain.console import LinkConsole
from sys_tui.plain.face import PlainFace
from sys_tui.presenter.in_room.card_room import CardRoom
from sys_tui.presenter.presenter import Presenter
from sys_tui.room.caller import Caller, Destination
from sys_tui.room.room import Room
from sys_tui.table.weekly import zone_named
from sys_tui.terminal.abilities import detect
from sys_tui.terminal.glyphs import to_ascii
from sys_tui.terminal.link import Link
from sys_tui.tui.app import CardGameApp


async def visit(
    room: Room,
    caller: Caller,
    destination: Destination,
    link: Link,
    environment: Mapping[str, str],
    has_terminal: bool,
) -> int:
    """Returns the exit status."""
    abilities = detect(environment)

    async def show(presenter: Presenter) -> None:
        if destination.bot:
            with LinkConsole(link, has_terminal=False, ascii=False) as console:
                await BotFace(presenter, console).run()
        elif has_terminal and environment.get("TERM") != "dumb":
            await CardGameApp(presenter, link, abilities).serve()
        else:
            with LinkConsole(link, has_terminal, abilities.ascii) as console:
                await PlainFace(presenter, console, one_game=destination.verb == "play").run()

    venue = CardRoom(room, caller, destination, keeps_pages=has_terminal)
    venue.session.time_zone = zone_named(environment.get("TZ", "").removeprefix(":"))
    words, failed = await attend(venue, caller.address, show)
    if words:
        link.write((to_ascii(words) + ("\r\n" if has_terminal else "\n")).encode())
    return int(failed)
