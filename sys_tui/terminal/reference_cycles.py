"""A screen that is freed as soon as it closes.

Textual leaves each closed widget in a reference cycle. Only a full garbage collection would free
those, and in a full card room that stops every table for half a second.
"""

from functools import partial
from typing import Any, TypeVar

from textual.screen import Screen
from textual.widget import Widget
from textual.worker import Worker

Result = TypeVar("Result")


class CycleFreeScreen(Screen[Result]):
    async def _message_loop_exit(self) -> None:
        widgets = self.walk_children(Widget, with_self=True)
        for worker in self.app.workers:
            if worker.node is self and worker._task:
                worker._task.add_done_callback(partial(_release_worker, worker))
        await super()._message_loop_exit()
        for widget in widgets:
            widget._css_styles.node = widget._inline_styles.node = None
        self._compositor.root = None
        self._update_timer.stop()
        self._update_timer._callback = None


def _release_worker(worker: Worker[Any], _task: object) -> None:
    worker._task = None
    if worker.is_cancelled:
        worker._error = None
