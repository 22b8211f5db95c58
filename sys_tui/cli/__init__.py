"""The commands. Each imports what it needs only when it runs, so that start-up stays quick."""

from sys_tui.cli.play import main

__all__ = ["main"]
