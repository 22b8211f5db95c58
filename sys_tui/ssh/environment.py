"""The variables by which a client describes its terminal."""

TERMINAL_VARIABLES = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR", "TZ")
NAME_VARIABLE = "SYS_TUI_NAME"
"""How `join` asks for a name that ssh would refuse as a user name: its UTF-8, in hex."""

_MAX_VALUE_LENGTH = 64


def tame(value: str) -> str:
    return "".join(c for c in value[:_MAX_VALUE_LENGTH] if c.isascii() and c.isprintable())
