"""Runs an `ssh` line, and runs it again when a restart or a dropped link cuts it off.

It stays in memory beside each player's ssh, so it is a small program of its own. The room sends it
notes on stderr, and it hands the latest back unread: see `way_back.py`.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial

from sys_tui.ssh.environment import FIRST_VISIT, FOR_GOOD, NOTE_MARK, RETURN_VARIABLE
from sys_tui.terminal.modes import LEAVE

PATIENCE_MINUTES = 2
_FIRST_WAIT, _LONGEST_WAIT = 0.5, 3.0
_TURNED_AWAY, _SSH_FAILED = 1, 255
_REFUSALS = (b"Permission denied", b"Host key verification failed")
_PR_SET_PDEATHSIG = 1


class Attempt:
    def __init__(self, ssh: list[str], note: str) -> None:
        self.note = ""
        """Empty unless the room answered."""
        self.complaints = b""
        """Those of ssh, which are held back while the room is expected to be away."""
        self._is_first = note == FIRST_VISIT
        process = subprocess.Popen(
            [ssh[0], *["-oConnectTimeout=30"] * (not self._is_first), *ssh[1:]],
            env={**os.environ, RETURN_VARIABLE: note},
            stderr=subprocess.PIPE,
            preexec_fn=_ending_with_parent(),
        )
        # On a thread, because a proxy command may keep the pipe open after ssh has gone.
        listening = threading.Thread(target=self._listen, args=[process.stderr], daemon=True)
        try:
            listening.start()
            self.status = process.wait()
        finally:
            process.terminate()
            process.wait()
        listening.join(1)

    @property
    def found_no_room(self) -> bool:
        is_refused = any(words in self.complaints for words in _REFUSALS)
        return self.status in (_TURNED_AWAY, _SSH_FAILED) and not (self.note or is_refused)

    def _listen(self, lines: Iterable[bytes]) -> None:
        for line in lines:
            _, mark, note = line.strip().partition(NOTE_MARK.encode())
            if mark and note.isalnum():
                self.note = note.decode()
            elif self._is_first or self.note:
                _complain(line)
            else:
                self.complaints = (self.complaints + line)[-4096:]


def stay(ssh: list[str]) -> int:
    """Returns the exit status."""
    has_screen = "-t" in ssh[: ssh.index("--")] and sys.stdout.isatty()
    visit = Attempt(ssh, FIRST_VISIT)
    while visit.note not in ("", FOR_GOOD) and visit.status >= 0:
        if has_screen and visit.status == _SSH_FAILED:  # the room had no time to do it
            print(LEAVE, end="", flush=True)
        _say(f"Waiting up to {PATIENCE_MINUTES} minutes for the card room. Ctrl+C gives up.")
        again = _come_back(ssh, visit.note, has_screen)
        _complain(again.complaints * (not again.note))
        if again.found_no_room:
            _say("The card room has not come back.")
            break
        visit = again
    return visit.status if visit.status >= 0 else 128 - visit.status


def _come_back(ssh: list[str], note: str, has_screen: bool) -> Attempt:
    wait, deadline = _FIRST_WAIT, time.monotonic() + 60 * PATIENCE_MINUTES
    while True:
        time.sleep(wait)
        if has_screen and sys.platform != "win32" and sys.stdin.isatty():
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)  # a key pressed meanwhile is not a move
        attempt = Attempt(ssh, note)
        if not attempt.found_no_room or time.monotonic() > deadline:
            return attempt
        wait = min(2 * wait, _LONGEST_WAIT)


def _ending_with_parent() -> Callable[[], object] | None:
    """Or a `join` that is killed would leave its ssh sitting at the table."""
    if sys.platform != "linux":
        return None
    try:
        import ctypes
    except ImportError:
        return None
    return partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGTERM))


def _say(words: str) -> None:
    _complain(f"{words}{os.linesep}".encode())


def _complain(words: bytes) -> None:
    sys.stderr.buffer.write(words)
    sys.stderr.buffer.flush()


if __name__ == "__main__":
    for _ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(_ending, lambda number, _: sys.exit(128 + number))
    sys.exit(stay(sys.argv[1:]))
