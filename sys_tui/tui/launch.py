"""Starts an app on this process's own terminal."""

import asyncio
import os
import sys
from dataclasses import replace

from sys_tui.terminal.abilities import Abilities, detect
from sys_tui.terminal.app import LinkedApp
from sys_tui.terminal.link import Link


def own_terminal(force_ascii: bool) -> tuple[Link | None, Abilities]:
    if sys.platform == "win32":
        return None, Abilities(ascii=force_ascii)
    from sys_tui.terminal.local import LocalLink

    abilities = detect(os.environ)
    return LocalLink(), replace(abilities, ascii=abilities.ascii or force_ascii)


def run(app: LinkedApp) -> None:
    asyncio.run(app.serve())
