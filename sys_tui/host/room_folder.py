"""The server's own files, in a part of the data folder that only the owner can enter."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sys_tui.ssh.address import Address
from sys_tui.store.text_files import KB, blaming, read_text, replace_text


class RoomFolder:
    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder.absolute() / "room"
        self.host_key = self.path / "host_key"
        self.log = self.path / "room.log"
        self.control_socket = self.path / "control.sock"
        self._address = self.path / "address"

    @contextmanager
    def claim(self) -> Iterator[None]:
        """One room to a folder. The system frees the lock however the process ends."""
        import fcntl  # here, because Windows can join a room although it cannot hold one

        with blaming(self.path):
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            self.path.chmod(0o700)
            lock = (self.path / "lock").open("w")
        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise ValueError(
                    f"a card room is already running on {self.path.parent}; "
                    "enter it with `sys-tui join`, stop it, or give this one another SYS_TUI_HOME"
                ) from None
            try:
                yield
            finally:
                self._address.unlink(missing_ok=True)
                self.control_socket.unlink(missing_ok=True)

    def publish(self, address: Address) -> None:
        replace_text(self._address, f"{address}\n")

    def published_address(self) -> Address | None:
        try:
            return Address.parse(read_text(self._address, KB).strip())
        except ValueError:
            return None
