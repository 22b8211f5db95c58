"""The list of keys that may enter, as OpenSSH or GitHub writes it."""

import re
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import asyncssh

from sys_tui.ssh.connection import unreadable_type
from sys_tui.store.text_files import MB, blaming, read_text

# These only forbid what the room never allows, or allow what it always does.
_HONOURED_OPTIONS = {
    "no-agent-forwarding",
    "no-port-forwarding",
    "no-user-rc",
    "no-x11-forwarding",
    "pty",
    "restrict",
}
_KEY_TYPE = re.compile(r"(ssh|ecdsa|sk)-")
_OPTIONS_AND_KEY = re.compile(r'((?:[^\s"]|"(?:\\.|[^"\\])*")+)\s+((?:ssh|ecdsa|sk)-.*)')
_OPTION = re.compile(r'([^,=]+)(?:="(?:\\.|[^"\\])*")?')
_NOT_A_KEY = "this is not a public key such as `ssh-ed25519 AAAA...`"


def read_authorized_keys(path: Path, warn: Callable[[str], object]) -> frozenset[str]:
    """The keys' fingerprints. Raises ValueError, naming the line."""
    fingerprints = set()
    for number, line in enumerate(read_text(path, 4 * MB).split("\n"), 1):
        if (entry := line.strip()) and not entry.startswith("#"):
            if kind := _unreadable_type_in(entry):
                warn(f"{path}: line {number}: {kind} keys cannot be read, so this one cannot enter")
                continue
            with blaming(path, f"line {number}: "):
                fingerprints.add(_fingerprint(_without_options(entry)))
    with blaming(path):
        if not fingerprints:
            raise ValueError("it lists no keys that can be read, so nobody could enter")
    return frozenset(fingerprints)


def _unreadable_type_in(entry: str) -> str | None:
    """A key's data begins with its type, which tells a new kind of key from a damaged line."""
    for kind, data in pairwise(entry.split()):
        with suppress(ValueError):
            if unreadable_type(b64decode(data)) == kind:
                return kind
    return None


def _without_options(entry: str) -> str:
    if _KEY_TYPE.match(entry):
        return entry
    found = _OPTIONS_AND_KEY.fullmatch(entry)
    if not found:
        raise ValueError(_NOT_A_KEY)
    options = [option.lower() for option in _OPTION.findall(found[1])]
    for option in options:
        if option not in _HONOURED_OPTIONS:
            raise ValueError(f"the room cannot honour the option {option[:40]!r}")
    if "restrict" in options and "pty" not in options:
        raise ValueError("the option 'restrict' forbids a terminal; write 'restrict,pty'")
    return found[2]


def _fingerprint(entry: str) -> str:
    type_and_key = " ".join(entry.split()[:2])  # the comment may be in any script
    try:
        return asyncssh.import_public_key(type_and_key).get_fingerprint()
    except ValueError:
        raise ValueError(_NOT_A_KEY) from None
