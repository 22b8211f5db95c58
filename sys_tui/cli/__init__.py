"""The commands. Each imports what it needs only when it runs, so that start-up stays quick."""

from sys_tui.cli.imports import quick_imports

with quick_imports():
    from sys_tui.cli.play import main

__all__ = ["main"]
