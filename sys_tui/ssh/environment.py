"""The variables by which a client describes its terminal."""

TERMINAL_VARIABLES = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR", "TZ")
NAME_VARIABLE = "SYS_TUI_NAME"
"""How `join` asks for a name that ssh would refuse as a user name: its UTF-8, in hex."""
RETURN_VARIABLE = "SYS_TUI_RETURN"
"""How `join` hands back the room's latest note to it, which it got on stderr after NOTE_MARK."""
NOTE_MARK = "sys-tui-return:"
FIRST_VISIT, FOR_GOOD = "first", "end"
"""In place of a note: there is none yet; and the visit is over, so do not come back."""

_MAX_VALUE_LENGTH = 64


def tame(value: str) -> str:
    return "".join(c for c in value[:_MAX_VALUE_LENGTH] if c.isascii() and c.isprintable())
