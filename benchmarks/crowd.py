"""Many real SSH clients in one process, each playing as a person would."""

import asyncio
import random
import time
from collections.abc import Sequence
from itertools import count
from statistics import quantiles

import asyncssh

from sys_tui.ui.press_guard import FIRST_REPEAT

PATIENCE_SECONDS = 120
_BELL = b"\x07"
_numbers = count(1)


class Client(asyncssh.SSHClientSession[bytes]):
    """It emulates no terminal, which would cost more than the server does: the bell is its cue."""

    connection: asyncssh.SSHClientConnection
    channel: asyncssh.SSHClientChannel[bytes]

    def __init__(self) -> None:
        self.name = f"Guest {next(_numbers)}"
        self.bytes_received = 0
        self.latencies: list[float] = []
        self.asked = asyncio.Event()
        self._recent = b""
        self._pressed_at: float | None = None
        self._news = asyncio.Event()

    async def connect(self, port: int, command: str | None = "play", window: int = 2**21) -> None:
        self.connection = await asyncssh.connect(
            "127.0.0.1",
            port,
            username=self.name,
            password="",
            known_hosts=None,
            client_keys=None,
            agent_path=None,
            config=None,
        )
        self.channel, _ = await self.connection.create_session(
            lambda: self,
            command,
            term_type="xterm-256color",
            term_size=(80, 24),
            encoding=None,
            window=window,
        )

    def data_received(self, data: bytes, datatype: object) -> None:
        if self._pressed_at:
            self.latencies.append(time.perf_counter() - self._pressed_at)
            self._pressed_at = None
        self.bytes_received += len(data)
        self._recent = self._recent[-4000:] + data
        if _BELL in data:
            self.asked.set()
        self._news.set()

    async def wait_for(self, words: bytes) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while words not in self._recent:
                self._news.clear()
                await self._news.wait()

    def press(self, key: bytes, timed: bool = False) -> None:
        self._recent = b""
        self._pressed_at = time.perf_counter() if timed else None
        self.channel.write(key)

    async def play(self, seconds: float) -> None:
        """Decide after a second or two, and start another game when one ends."""
        chance = random.Random(self.name)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            await asyncio.sleep(chance.uniform(FIRST_REPEAT + 0.1, 2))
            if self.asked.is_set():
                self.asked.clear()
                await asyncio.sleep(0.3)  # the question is on the screen, and all is still
                self.press(chance.choice((b"s", b"c")), timed=True)
            elif b"Standings" in self._recent:
                self.press(b"\r")

    async def leave(self) -> None:
        self.connection.abort()
        await self.connection.wait_closed()


async def seat(port: int, number: int) -> list[Client]:
    """That many players, each at a table of their own against four bots."""
    clients = [Client() for _ in range(number)]
    for client in clients:
        await client.connect(port)
        await client.wait_for(b"Rules log")
    return clients


async def key_to_screen(clients: Sequence[Client], seconds: float) -> tuple[float, float]:
    """The median and the 95th percentile in milliseconds, while they all play."""
    for client in clients:
        client.latencies.clear()
    await asyncio.gather(*(client.play(seconds) for client in clients))
    cuts = quantiles((1000 * s for c in clients for s in c.latencies), n=20, method="inclusive")
    return cuts[9], cuts[18]
