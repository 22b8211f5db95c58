"""A slow, distant link on loopback. Like a real one, it queues all that it is sent."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

_PACKET = 512


@dataclass
class Relay:
    bytes_per_second: float
    delay: float
    """In each direction."""
    port: int = 0
    queued: list[float] = field(default_factory=list)
    """For each packet to the client: the seconds that it waited for the line."""

    async def carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, queued: list[float]
    ) -> None:
        loop, free_at = asyncio.get_running_loop(), 0.0

        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        with suppress(ConnectionError):
            while data := await reader.read(_PACKET):
                free_at = max(free_at, loop.time()) + len(data) / self.bytes_per_second
                queued.append(free_at - loop.time())
                loop.call_at(free_at + self.delay, deliver, data)
        writer.close()


@asynccontextmanager
async def relay_to(port: int, bits_per_second: int, delay: float) -> AsyncIterator[Relay]:
    relay = Relay(bits_per_second / 8, delay)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):  # at the end, or Python 3.11 would print it
            await asyncio.gather(
                relay.carry(reader, far_writer, []), relay.carry(far_reader, writer, relay.queued)
            )

    async with await asyncio.start_server(connect, "127.0.0.1", 0) as server:
        relay.port = server.sockets[0].getsockname()[1]
        yield relay
