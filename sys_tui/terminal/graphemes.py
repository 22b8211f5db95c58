"""Text as a reader sees it: whole letters and whole emoji, each so many cells wide.

Rich does the measuring, since Textual lays everything out by it.
"""

import re
import unicodedata
from collections.abc import Iterator

from rich.cells import load_cell_table, split_graphemes  # type: ignore[attr-defined]

from sys_tui.engine.names import is_hidden

_HALF_A_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")
_SCRIPTS_WITH_VOWEL_SIGNS = range(0x900, 0x1F000)


def _is_spacing_mark(character: str) -> bool:
    return unicodedata.category(character) == "Mc"


def _give_spacing_marks_a_cell() -> None:
    """Terminals give one to the vowel sign in कि. Rich gives none, so it would be drawn over."""
    table, mended = load_cell_table().widths, []
    for start, end, width in table:
        if width == 0 and start in _SCRIPTS_WITH_VOWEL_SIGNS:
            mended += [(c, c, 0) for c in range(start, end + 1) if not _is_spacing_mark(chr(c))]
        else:
            mended.append((start, end, width))
    assert isinstance(table, list)
    table[:] = mended


_give_spacing_marks_a_cell()


def graphemes(text: str) -> Iterator[tuple[str, int]]:
    """Each, with its width. This is the last line of defence: no text ever acts on a terminal."""
    if not text.isprintable():
        text = "".join(character for character in text if not is_hidden(character))
    held, held_width = "", 0
    for start, end, width in split_graphemes(text)[0]:
        part = text[start:end]
        ends_flag = _HALF_A_FLAG.fullmatch(held) and _HALF_A_FLAG.match(part)
        if not (ends_flag or _is_spacing_mark(part[0])):
            if held_width:
                yield held, held_width
            held, held_width = "", 0
        held, held_width = held + part, held_width + width
    if held_width:
        yield held, held_width
