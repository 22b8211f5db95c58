"""The host by which friends reach this machine."""

import platform
import socket
import subprocess
from contextlib import suppress
from ipaddress import ip_address

WSL_ADVICE = (
    "WSL 2 keeps other machines out until you turn on its mirrored networking, or forward the "
    "ports and give `sys-tui serve` a --public-host: see Under WSL in docs/hosting.md"
)
_ANY_OTHER_HOST = "192.0.2.1", 9


def host_for_friends(listening: str) -> str:
    """Friends can seldom resolve this machine's name, so its address comes first."""
    if not ip_address(listening).is_unspecified:
        return listening
    # Only Windows can reach WSL's own address, but the two go by the same name.
    if not is_behind_wsl_nat():
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_ANY_OTHER_HOST)  # this only looks up the route, and sends nothing
            return str(probe.getsockname()[0])
    return socket.gethostname()


def is_behind_wsl_nat() -> bool:
    if "microsoft-standard" not in platform.release():  # WSL 2's kernel
        return False
    try:
        answer = subprocess.run(["wslinfo", "--networking-mode"], capture_output=True, timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return False  # most likely a container on that kernel
    return answer.stdout.strip() == b"nat"
