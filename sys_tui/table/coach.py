"""Asking the coach without holding up any screen."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from sys_tui.engine.view import View

if TYPE_CHECKING:
    from sys_tui.ai.coach import Advice


async def ask_coach(view: View, remembers: bool) -> Advice:
    return await asyncio.to_thread(_advise, view, remembers)


def _advise(view: View, remembers: bool) -> Advice:
    from sys_tui.ai.coach import advise  # slow to import, so on the thread

    return advise(view, remembers)
