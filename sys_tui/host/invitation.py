"""What the owner reads when the room opens."""

import os
import socket
from contextlib import suppress
from ipaddress import ip_address

from sys_tui.ssh.address import Address
from sys_tui.terminal.abilities import detect
from sys_tui.terminal.qr_code import qr_code

_ANY_OTHER_HOST = "192.0.2.1", 9
_WHITE_ON_BLACK, _RESET = "\x1b[97;40m", "\x1b[0m"


def ssh_arguments(address: Address, fingerprint: str) -> str:
    """Those that bring a friend to a room that is listening there, with no question from ssh.

    The room is remembered under its key's name, so another room on that port raises no alarm.
    """
    host = socket.gethostname() if ip_address(address.host).is_unspecified else address.host
    alias = "cards-" + "".join(filter(str.isalnum, fingerprint.partition(":")[2]))[:8].lower()
    trust = f"-oStrictHostKeyChecking=accept-new -oHostKeyAlias={alias}"
    if address.is_loopback:
        trust = "-oNoHostAuthenticationForLocalhost=yes"
    return f"-p {address.port} {host} {trust}"


def link_to(address: Address) -> str:
    """A phone seldom knows this machine's name, so the link has its address on the network."""
    if ip_address(address.host).is_unspecified:
        address = Address(_own_address(), address.port)
    return f"http://{address}/"


def _own_address() -> str:
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(_ANY_OTHER_HOST)  # this only looks up the route, and sends nothing
        return str(probe.getsockname()[0])
    return socket.gethostname()


def _for_browsers(link: str) -> list[str]:
    lines = ["Or this link, for a browser:", "", f"    {link}", ""]
    if not detect(os.environ).ascii:
        lines += [f"    {_WHITE_ON_BLACK}{row}{_RESET}" for row in qr_code(link).splitlines()]
    return [*lines, ""]


def invitation(address: Address, fingerprint: str, keys_admitted: int | None, link: str) -> str:
    listening = ip_address(address.host)
    lines = [
        f"The card room is listening on {address}. Share this line:",
        "",
        f"    ssh {ssh_arguments(address, fingerprint)}",
        "",
        *(_for_browsers(link) if link else ()),
        "Each friend enters under their login name, and /nick in the chat changes it.",
        f"Host key: {fingerprint}",
    ]
    if keys_admitted is not None:
        lines.append(f"Only the listed keys can enter: {keys_admitted} in all.")
    elif not listening.is_loopback:
        lines.append("Anyone who can reach this port can enter; --authorized-keys restricts that.")
    if listening.is_loopback:
        lines.append("Only this machine can reach it. To open it to others, add --host 0.0.0.0")
    return "\n".join([*lines, "Ctrl+C closes the room."])
