"""A visit from a browser: a name at the door, and then the screens or plain mode."""

import asyncio
from collections.abc import Mapping

from sys_tui.doors.visit import Parting, attend
from sys_tui.plain.console import LinkConsole
from sys_tui.plain.face import PlainFace
from sys_tui.presenter.in_room.card_room import CardRoom
from sys_tui.presenter.pages import State
from sys_tui.presenter.presenter import Presenter
from sys_tui.room.caller import table_path
from sys_tui.terminal.abilities import Abilities
from sys_tui.tui.app import CardGameApp
from sys_tui.tui.messages import CommandChosen
from sys_tui.web.controls import controls
from sys_tui.web.link import SocketLink

_MOST_WAITING_COMMANDS = 16


class PageConsole(LinkConsole):
    def echo(self, text: str) -> None:
        """The page has a field of its own."""


async def visit(
    venue: CardRoom, address: str, link: SocketLink, modes: Mapping[str, str]
) -> Parting:
    def show_controls(state: State) -> None:
        table = venue.table and venue.table.state
        place = {
            "table": table_path(table.code or table.name) if table else "",
            "watching": bool(table and not table.seats(venue.account)),
        }
        link.show(controls(state, not venue.has_games) | place)

    async def show(presenter: Presenter) -> None:
        presenter.on_state = show_controls
        if not await _pass_door(presenter, venue, link):
            return
        if "plain" in modes:
            with PageConsole(link, has_terminal=True, ascii=False) as console:
                await PlainFace(presenter, console, one_game=False).run()
        else:
            await _show_screens(presenter, link, "touch" in modes)

    venue.session.by_touch = "touch" in modes
    return await attend(venue, address, show)


async def _pass_door(presenter: Presenter, venue: CardRoom, link: SocketLink) -> bool:
    """No app is made for someone who has not given a name."""

    def answer(name: str, argument: str | None, _decision: int | None) -> None:
        if name == "answer" and not venue.has_games:
            presenter.send(name, argument or "")

    async def leave_with_link() -> None:
        await link.dropped.wait()
        presenter.session.end()

    link.on_command, leaving = answer, asyncio.create_task(leave_with_link())
    try:
        async for state in presenter.states():
            if venue.has_games or not state.pages:
                break
        return not presenter.session.ended
    finally:
        leaving.cancel()


async def _show_screens(presenter: Presenter, link: SocketLink, by_touch: bool) -> None:
    def choose(name: str, argument: str | None, decision: int | None) -> None:
        if app.is_running and app.message_queue_size < _MOST_WAITING_COMMANDS:
            app.post_from_outside(CommandChosen(name, argument, decision=decision))

    app = CardGameApp(presenter, link, Abilities())
    app.set_class(by_touch, "-touch", update=False)
    link.on_command = choose
    await app.serve()
