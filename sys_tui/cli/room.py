"""`sys-tui room`: the owner's tools for a running card room."""

import os

import click

from sys_tui.cli.options import Refusal
from sys_tui.store.folders import data_folder

_ORDERS = {
    "kick": "Disconnect a player, who may come back.",
    "mute": "Stop a player from chatting.",
    "unmute": "Let a player chat again.",
    "ban": "Disconnect a player and keep them out.",
    "unban": "Let a banned player back in.",
}


@click.group()
def room() -> None:
    """Manage the card room that you are running."""


@room.command("list")
def list_people() -> None:
    """Show who is here."""
    _send("list")


def _send(order: str, name: str = "") -> None:
    from sys_tui.host.control import ask_room
    from sys_tui.host.room_folder import RoomFolder

    if os.name != "posix":
        raise Refusal("a card room needs Linux, macOS or WSL")
    try:
        lines = ask_room(RoomFolder(data_folder()).control_socket, order, name)
    except ValueError as error:
        raise Refusal(str(error)) from None
    for line in lines:
        click.echo(line)


def _add_order(order: str, summary: str) -> None:
    @room.command(order, help=summary)
    @click.argument("name")
    def command(name: str) -> None:
        _send(order, name)


for _order, _summary in _ORDERS.items():
    _add_order(_order, _summary)
