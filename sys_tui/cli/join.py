"""`sys-tui join`: enter a card room."""

import os

import click

from sys_tui.cli.options import Refusal, checked, lacks_screen, plain_option
from sys_tui.engine.names import clean_name
from sys_tui.ssh.address import Address
from sys_tui.store.folders import data_folder


@click.command()
@click.argument("address", metavar="[HOST[:PORT]]", required=False, callback=checked(Address.parse))
@click.option("--name", callback=checked(clean_name), help="Your name in the room.")
@click.option("--guest", is_flag=True, help="Use no key, as for an account that people share.")
@click.option("--table", metavar="TABLE", help="Sit at this table: its name, or its code.")
@click.option("--new-key", is_flag=True, help="Accept that the room's host key has changed.")
@plain_option
def join(
    address: Address | None,
    name: str | None,
    guest: bool,
    table: str | None,
    new_key: bool,
    plain: bool,
) -> None:
    """Enter a card room, by default this machine's."""
    from sys_tui.host.room_folder import RoomFolder
    from sys_tui.ssh.client import become, ssh_command
    from sys_tui.ssh.destinations import USAGE, parse_destination
    from sys_tui.ssh.nearby import nearby_rooms

    destination = os.environ.get("SSH_ORIGINAL_COMMAND", "")  # set under an sshd's ForceCommand
    destination = destination if table is None else f"table {table}"
    if parse_destination(destination) is None:
        raise Refusal(USAGE)
    folder = data_folder()
    address = address or RoomFolder(folder).published_address()
    address = address or next(iter(nearby_rooms(None)), Address())
    terminal = not (plain or lacks_screen())
    try:
        command = ssh_command(
            address, destination, folder, name=name, guest=guest, terminal=terminal, new_key=new_key
        )
    except ValueError as error:
        raise Refusal(str(error)) from None
    become(command)
