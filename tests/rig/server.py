"""A real card room on loopback, and the stock `ssh` lines that enter it."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import asyncssh

PATIENCE_SECONDS = 30

_ISOLATION = (
    "IdentityAgent=none",
    "IdentitiesOnly=yes",
    "StrictHostKeyChecking=no",
    "UserKnownHostsFile=/dev/null",
    "GlobalKnownHostsFile=/dev/null",
    "LogLevel=ERROR",
)


def make_key(path: Path) -> Path:
    """A private key at `path`, unless there is one, with its public half in `path`.pub."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        key = asyncssh.generate_private_key("ssh-ed25519")
        path.touch(0o600)
        key.write_private_key(path)
        key.write_public_key(f"{path}.pub")
    return path


def ssh_line(
    port: int,
    name: str,
    *command: str,
    key: Path | None,
    terminal: bool = False,
    options: Sequence[str] = (),
) -> list[str]:
    """Ignores the user's configuration, agent and keys. `options` are arguments for ssh."""
    identity = ["-i", str(key)] if key else ["-oIdentityFile=none"]
    return [
        *("ssh", "-F", "/dev/null", *options, *(f"-o{option}" for option in _ISOLATION)),
        *(*identity, "-tt" if terminal else "-T", "-p", str(port), "-l", name),
        *("127.0.0.1", *command),
    ]


@dataclass
class RunningRoom:
    home: Path
    process: subprocess.Popen[bytes]
    output: Path
    port: int = 0

    @property
    def log(self) -> str:
        """All that this process has printed, on stdout and stderr."""
        return self.output.read_text()

    def key(self, label: str) -> Path:
        """The same key for the same label, also after a restart."""
        return make_key(self.home / "test-keys" / label.encode().hex())

    def ssh(
        self,
        name: str,
        *command: str,
        key: Path | None = None,
        guest: bool = False,
        terminal: bool = False,
        options: Sequence[str] = (),
    ) -> list[str]:
        """Each name has a key of its own, unless `key` gives another or `guest` asks for none."""
        key = None if guest else key or self.key(name)
        return ssh_line(self.port, name, *command, key=key, terminal=terminal, options=options)

    def wait_for_log(self, pattern: str) -> re.Match[str]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            ended = self.process.poll() is not None
            if found := re.search(pattern, self.log):
                return found
            assert not ended, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.02)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_SECONDS)


@contextmanager
def running_room(home: Path, *options: str, port: int = 0) -> Iterator[RunningRoom]:
    """`options` are those of `sys-tui serve`."""
    with tempfile.NamedTemporaryFile(prefix="room-output-") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "sys_tui", "serve", "--port", str(port), *options],
            env={**os.environ, "SYS_TUI_HOME": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        try:
            room = RunningRoom(home, process, Path(output.name))
            room.port = int(room.wait_for_log(r"ssh -p (\d+) ")[1])
            yield room
            room.stop()
        finally:
            process.kill()
            process.wait()
