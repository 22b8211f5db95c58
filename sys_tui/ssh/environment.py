"""The variables by which a client describes its terminal."""

TERMINAL_VARIABLES = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")

_MAX_VALUE_LENGTH = 64


def tame(value: str) -> str:
    return "".join(c for c in value[:_MAX_VALUE_LENGTH] if c.isascii() and c.isprintable())
