"""A real program on a real pty, read through a terminal emulator."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Self

import pyte

from sys_tui.presenter.presses import FIRST_REPEAT

GAME = (sys.executable, "-m", "sys_tui")
_INHERITED = ("PATH", "PYTHONPATH", "HOME", "LUCK", "SYS_TUI_HOME", "SYS_TUI_MARKERS")


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.screen = pyte.Screen(*size)
        self.received = b""
        self.last_read_at = 0.0
        self._stream = pyte.ByteStream(self.screen)
        self._master, self._slave = pty.openpty()
        self._set_size(size)
        self.first_settings = self.settings
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self.process = subprocess.Popen(
            command,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env={**inherited, "TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})},
            start_new_session=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self._slave)

    @property
    def text(self) -> str:
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    @property
    def settings(self) -> object:
        return termios.tcgetattr(self._slave)

    def send(self, keys: str | bytes) -> None:
        os.write(self._master, keys.encode() if isinstance(keys, str) else keys)

    def press(self, key: str) -> None:
        """Press a key slowly enough that it cannot be taken for a held one."""
        self.read_for(FIRST_REPEAT + 0.05)
        self.send(key)

    def click(self, label: str) -> None:
        self.wait_for(label)
        y, row = [(y, row) for y, row in enumerate(self.text.splitlines(), 1) if label in row][-1]
        x = row.index(label) + 1
        self.send(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

    def resize(self, size: tuple[int, int]) -> None:
        self.screen.resize(size[1], size[0])
        self._set_size(size)
        self.process.send_signal(signal.SIGWINCH)

    def hang_up(self) -> None:
        if self._master >= 0:
            os.close(self._master)
            self._master = -1

    def read(self, timeout: float) -> bool:
        if not select.select([self._master], [], [], timeout)[0]:
            return False
        data = os.read(self._master, 65536)
        self.last_read_at = time.perf_counter()
        self.received += data
        self._stream.feed(data)
        return True

    def read_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def wait_until(self, done: Callable[[], object], timeout: float = 30) -> None:
        end = time.monotonic() + timeout
        while not done():
            if time.monotonic() > end:
                raise TimeoutError(f"gave up waiting; the screen shows:\n{self.text}")
            self.read(0.02)

    def wait_for(self, *words: str, timeout: float = 30) -> str:
        """Wait until one of the words is on the screen, and return it."""
        self.wait_until(lambda: any(word in self.text for word in words), timeout)
        return next(word for word in words if word in self.text)

    def wait_for_exit(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def _set_size(self, size: tuple[int, int]) -> None:
        fcntl.ioctl(self._slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
