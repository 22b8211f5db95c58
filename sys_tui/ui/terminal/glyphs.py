"""Text as terminal cells, in the characters that a terminal has."""

import sys
import unicodedata
from functools import lru_cache

from rich.cells import get_character_cell_size

from sys_tui.ui.terminal.abilities import Abilities

# The Linux console and PuTTY, which ask for 16 colours, lack these or draw them badly.
_PLAINER = str.maketrans("╭╮╰╯▁▂▃▅▆▇", "┌┐└┘__▄▄██")
_ASCII = str.maketrans(
    {
        **dict.fromkeys("╭╮╰╯┌┐└┘╔╗╚╝├┤┬┴┼", "+"),
        **dict(zip("♠♥♦♣", "SHDC", strict=True)),
        **dict(zip("─│═║░▒█▀▄▌▐", "-|=|/:# o||", strict=True)),
        **dict(zip("●○•·…►◄▲▼→←↑↓×–", "@.*.~><^v><^vx-", strict=True)),
        **dict(zip("▁▂▃▅▆▇", "_.-=*#", strict=True)),
    }
)


def to_ascii(text: str) -> str:
    """`text` in ASCII, at the same width."""
    return "".join(
        character if character.isascii() else _stand_in(character)
        for character in text.translate(_ASCII)
    )


def _stand_in(character: str) -> str:
    width = get_character_cell_size(character)
    unaccented = unicodedata.normalize("NFD", character)[0]
    return unaccented if width == 1 and unaccented.isascii() else "?" * width


@lru_cache(maxsize=2048)
def split_cells(text: str) -> tuple[str, ...]:
    """One string for each cell; the second cell of a wide character is empty."""
    cells: list[str] = []
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp"):
            continue  # the last line of defence: no text ever acts on a terminal
        if width := get_character_cell_size(character):
            cells += [sys.intern(character), ""][:width]
        elif cells:
            cells[-1 if cells[-1] else -2] += character
    return tuple(cells)


def cells_for(text: str, abilities: Abilities) -> tuple[str, ...]:
    if abilities.ascii and not text.isascii():
        text = to_ascii(text)
    elif abilities.colors == "16":
        text = text.translate(_PLAINER)
    return split_cells(text)
