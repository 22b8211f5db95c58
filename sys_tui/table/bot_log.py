"""The file for what someone's own bot prints in a local game, and for its tracebacks.

Either may show the bot's card, so neither goes to the screen.
"""

from contextlib import suppress
from pathlib import Path
from time import strftime

from sys_tui.store.folders import data_folder
from sys_tui.store.text_files import MB

_LARGEST_BYTES = 5 * MB


class BotLog:
    def __init__(self, bot: str) -> None:
        self.path = data_folder() / "bots.log"
        self._heading = f"\n{strftime('%Y-%m-%d %H:%M:%S')} {bot}\n"

    def write(self, text: str) -> None:
        with suppress(OSError):  # a full disk must not cost the bot its move
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{self._heading}{text.rstrip()}\n")
                self._heading, is_full = "", file.tell() > _LARGEST_BYTES
            if is_full:
                self.path.replace(Path(f"{self.path}.1"))
