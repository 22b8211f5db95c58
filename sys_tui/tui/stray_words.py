"""Notices that someone is typing a message without having opened the chat."""

TYPING_GAP = 0.5
HOLD_SECONDS = 0.25
"""A letter that is a command waits this long for a second one, which would make it a word."""


class StrayWords:
    def __init__(self) -> None:
        self._run, self._at = "", 0.0

    def begun_by(self, character: str | None, now: float) -> str:
        """What has been typed, once a letter is soon followed by another."""
        before, self._run, self._at = self._run * (now - self._at < TYPING_GAP), "", now
        if character and character.isalpha():
            if before and character != before:  # the same again is someone hurrying the game on
                return before + character
            self._run = character
        elif character and len(before) == 1 and character in " ',":
            self._run = before + character
        return ""

    @property
    def may_be_a_word(self) -> bool:
        return bool(self._run)

    def forget(self) -> None:
        self._run = ""
