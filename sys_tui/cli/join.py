"""`sys-tui join`: enter a card room."""

import os
import sys

import click

from sys_tui.cli.options import Refusal, checked, lacks_screen, plain_option
from sys_tui.engine.names import clean_name
from sys_tui.ssh.address import Address
from sys_tui.store.folders import data_folder


@click.command()
@click.argument("address", metavar="[HOST[:PORT]]", required=False, callback=checked(Address.parse))
@click.option("--name", callback=checked(clean_name), help="Your name in the room.")
@click.option("--guest", is_flag=True, help="Use no key, as for an account that people share.")
@plain_option
def join(address: Address | None, name: str | None, guest: bool, plain: bool) -> None:
    """Enter a card room, by default this machine's."""
    import subprocess

    from sys_tui.ssh.client import ssh_command
    from sys_tui.ssh.destinations import USAGE, parse_destination
    from sys_tui.ssh.room_folder import RoomFolder

    destination = os.environ.get("SSH_ORIGINAL_COMMAND", "")  # set under an sshd's ForceCommand
    if parse_destination(destination) is None:
        raise Refusal(USAGE)
    folder = data_folder()
    address = address or RoomFolder(folder).published_address() or Address()
    terminal = not (plain or lacks_screen())
    try:
        command = ssh_command(
            address, destination, folder, name=name, guest=guest, terminal=terminal
        )
    except ValueError as error:
        raise Refusal(str(error)) from None
    if os.name == "posix":
        os.execv(command[0], command)  # so that no Python stays in memory for each player
    sys.exit(subprocess.call(command))
