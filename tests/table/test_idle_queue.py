import asyncio
from itertools import count

from sys_tui.table import idle_queue


async def test_tables_wait_their_turns_and_a_busy_loop_cannot_starve_them(monkeypatch):
    monkeypatch.setattr(idle_queue, "perf_counter", count().__next__)  # every turn takes a second
    order = []

    async def table(name):
        await idle_queue.wait_until_idle()
        order.append(name)

    async def key_press():
        for _ in range(6):
            await asyncio.sleep(0)
        order.append("key")

    await asyncio.gather(table("a"), table("b"), key_press())
    assert order == ["key", "a", "b"]
