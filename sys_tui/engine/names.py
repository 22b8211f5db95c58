"""Players' names: what may be one, so that it is safe and lines up on any terminal."""

import unicodedata
from collections.abc import Iterable

MAX_NAME_WIDTH = 20

# Terminals disagree about how wide these make the emoji before them.
_EMOJI_MODIFIERS = dict.fromkeys([*range(0xFE00, 0xFE10), *range(0x1F3FB, 0x1F400)])
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Scripts that play in plain mode wait for these.
_CUES = ("your turn", "game over")


def _is_hidden(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] == "C" or category in ("Zl", "Zp") or character in _BLANK_LETTERS


def _width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def printable(text: str) -> str:
    """`text` on one line, without anything that a terminal would act on or not show."""
    spaced = " ".join(text.translate(_EMOJI_MODIFIERS).split())
    return "".join(character for character in spaced if not _is_hidden(character))


def clean_name(typed: str, what: str = "name") -> str:
    """The name as it will be shown. Raises ValueError with the reason if it cannot be one."""
    too_long = ValueError(f"a {what} can be at most {MAX_NAME_WIDTH} characters wide")
    if len(typed.strip()) > 3 * MAX_NAME_WIDTH:
        raise too_long
    name = " ".join(unicodedata.normalize("NFC", typed.translate(_EMOJI_MODIFIERS)).split())
    for character in filter(_is_hidden, name):
        code = f"U+{ord(character):04X}"
        raise ValueError(f"a {what} cannot hold a control or invisible character ({code})")
    if not name:
        raise ValueError(f"a {what} cannot be empty")
    if not _width(name[0]):
        raise ValueError(f"a {what} cannot start with a combining mark")
    if sum(map(_width, name)) > MAX_NAME_WIDTH:
        raise too_long
    if any(cue in name.casefold() for cue in _CUES):
        raise ValueError(f"a {what} cannot hold the words that ask for a move or close a game")
    return name


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise ValueError(f"two players are called {name}")
        seen.add(name.casefold())
