"""What the owner reads when the room opens."""

import socket
from ipaddress import ip_address

from sys_tui.ssh.address import Address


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


def invitation(address: Address, fingerprint: str, keys_admitted: int | None) -> str:
    listening = ip_address(address.host)
    lines = [
        f"The card room is listening on {address}. Share this line:",
        "",
        f"    ssh {ssh_arguments(address, fingerprint)}",
        "",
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
