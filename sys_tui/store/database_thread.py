"""The store, on a thread of its own, so that no screen ever waits for the disk."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from sys_tui.store.db.store import Store

T = TypeVar("T")


class DatabaseThread:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._store: Store | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")

    def ask(self, job: Callable[[Store], T]) -> asyncio.Future[T]:
        """Jobs run in the order asked, even if the asker stops waiting. They raise StoreError."""
        answer = asyncio.wrap_future(self._thread.submit(self._run, job))
        return asyncio.shield(answer)

    def close(self) -> None:
        """Finish every job, and let go of every game."""
        self._thread.submit(lambda: self._store.close() if self._store else None)
        self._thread.shutdown()

    def _run(self, job: Callable[[Store], T]) -> T:
        if self._store is None:
            from sys_tui.store.db.store import Store  # here, to be off the start-up path

            self._store = Store(self._folder)
        return job(self._store)
