"""Notices that someone is typing a message without having opened the chat."""

TYPING_GAP = 0.5


class StrayWords:
    def __init__(self) -> None:
        self._letter, self._at = "", 0.0

    def begun_by(self, character: str | None, is_bound: bool, now: float) -> str:
        """What has been typed, once a letter that is no command is soon followed by another."""
        before, self._letter = self._letter * (now - self._at < TYPING_GAP), ""
        if not character or not character.isalpha():
            return ""
        if before and character != before:  # the same again is someone hurrying the game on
            return before + character
        self._letter, self._at = character * (not is_bound), now
        return ""
