"""The file of `--authorized-keys`, followed while the room runs."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Set
from pathlib import Path

from sys_tui.room.door import dismiss_unlisted
from sys_tui.room.room import Room
from sys_tui.ssh.authorized_keys import read_authorized_keys

log = logging.getLogger("sys_tui.ssh")

_LOOK_SECONDS = 1


class KeyList(Set[str]):
    """The fingerprints that may enter. Each login is judged by the file as it then stands.

    A file that is being written may look whole between two lines. So nobody is put out by it, and
    it is not fallen back on, until it has stood unchanged between two looks.
    """

    def __init__(self, path: Path, warn: Callable[[str], object]) -> None:
        """Raises ValueError with the cause."""
        self._path = path
        self._version = self._last_looked_at = self._version_now()
        self._keys = self._settled = read_authorized_keys(path, warn)
        self._is_file = path.is_file()  # a pipe can be read only once

    def __contains__(self, key: object) -> bool:
        self._read_if_changed()
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    async def follow(self, room: Room) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            self.look(room)

    def look(self, room: Room) -> None:
        self._read_if_changed()
        if self._version == self._last_looked_at and self._keys is not self._settled:
            self._settled = self._keys
            log.info("%s is read again; keys that may enter: %d", self._path, len(self))
            dismiss_unlisted(room, self._settled)
        self._last_looked_at = self._version

    def _version_now(self) -> tuple[int, ...] | None:
        try:
            file = self._path.stat()
        except OSError:
            return None
        return file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns

    def _read_if_changed(self) -> None:
        if not self._is_file or (version := self._version_now()) == self._version:
            return
        self._version = version
        try:
            if not self._path.is_file():
                raise ValueError(f"{self._path}: the file is missing")
            self._keys = read_authorized_keys(self._path, lambda words: log.warning("%s", words))
        except ValueError as error:
            self._keys = self._settled
            log.warning("%s; the old list of keys stays in force", error)
