"""A seat whose frames can be waited for."""

import asyncio

from sys_tui.table.seat import Seat


class WatchedSeat(Seat):
    def __init__(self, game, *numbers):
        self._news = asyncio.Event()
        super().__init__(game, numbers, self._news.set)

    async def frames(self):
        while await self._news.wait():
            self._news.clear()
            yield self.frame()
