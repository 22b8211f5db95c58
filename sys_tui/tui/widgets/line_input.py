"""Textual's Input, for text that must stay text."""

from textual.widgets import Input

MAX_TYPED = 600


class LineInput(Input):
    def __init__(self, value: str = "", placeholder: str = "", limit: int = MAX_TYPED) -> None:
        super().__init__(value, placeholder, max_length=limit)
        self.cursor_blink = False  # a waiting screen sends no bytes
        self._limit = limit

    def replace(self, text: str, start: int, end: int) -> None:
        """Typing and pasting both come through here."""
        room = self._limit - len(self.value) + abs(end - start)
        super().replace("".join(filter(str.isprintable, text))[:room], start, end)
