"""Text in the characters that a terminal has."""

import re
import unicodedata

from rich.cells import get_character_cell_size

from sys_tui.terminal.abilities import Abilities

# The Linux console and PuTTY, which ask for 16 colours, lack these or draw them badly.
_PLAINER = str.maketrans("╭╮╰╯▁▂▃▅▆▇", "┌┐└┘__▄▄██")
_ASCII = str.maketrans(
    {
        **dict.fromkeys("╭╮╰╯┌┐└┘╔╗╚╝├┤┬┴┼", "+"),
        **dict.fromkeys("▉▊▋▍▎", "|"),
        **dict(zip("♠♥♦♣", "SHDC", strict=True)),
        **dict(zip("─│═║━┃╸╺░▒█▀▄▌▐▔▏▕", "-|=|=|--/:# o||-||", strict=True)),
        **dict(zip("●○•·…►◄▶◀▲▼→←↑↓×–⏎", "@.*.~><><^v><^vx-<", strict=True)),
        **dict(zip("▁▂▃▅▆▇", "_.-=*#", strict=True)),
    }
)
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")


def to_ascii(text: str) -> str:
    """`text` in ASCII, at the same width."""
    return _BEYOND_ASCII.sub(lambda found: _stand_in(found[0]), text.translate(_ASCII))


def _stand_in(character: str) -> str:
    width = get_character_cell_size(character)
    unaccented = unicodedata.normalize("NFD", character)[0]
    return unaccented if width == 1 and unaccented.isascii() else "?" * width


def showable(text: str, abilities: Abilities) -> str:
    if abilities.ascii:
        return to_ascii(text)
    return text.translate(_PLAINER) if abilities.colors == "16" else text
