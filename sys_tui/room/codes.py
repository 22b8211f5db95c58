"""The codes that invite to a table, add a device, or bring a guest back to their seat."""

import hashlib
import re
import secrets

from sys_tui.engine.names import CUES
from sys_tui.table.machine.phrases import Refusal

# Nothing that could be misread, in a shape that no name is likely to have: 36 bits.
_LETTERS, _DIGITS = "ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"
_CODE = re.compile(r"([A-Z]\d[A-Z])([A-Z]\d[A-Z])([A-Z]\d[A-Z])")


def new_code() -> str:
    group = (_LETTERS, _DIGITS, _LETTERS)
    return "-".join("".join(map(secrets.choice, group)) for _ in range(3))


def as_code(typed: str) -> str | None:
    """The code that was typed, in any letter case or spacing; None if it is not one."""
    groups = _CODE.fullmatch(re.sub(r"[\s-]", "", typed).upper())
    return "-".join(groups.groups()) if groups else None


def check_is_no_signal(name: str, what: str = "name") -> None:
    """Others read a name, and neither they nor their scripts may take it for something else."""
    if as_code(name):
        raise Refusal("looks_like_code", what)
    if CUES.search(name):
        raise Refusal("holds_cue", what)


def guest_account(code: str) -> str:
    """A saved game names the account, so the code itself need never be stored."""
    return f"guest:{hashlib.sha256(code.encode()).hexdigest()[:24]}"
