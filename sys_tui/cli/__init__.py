"""The commands. Each imports what it needs only when it runs, so that start-up stays quick."""

from sys_tui.cli.arena import arena
from sys_tui.cli.play import main
from sys_tui.cli.rules import rules

main.add_command(arena)
main.add_command(rules)

__all__ = ["main"]
