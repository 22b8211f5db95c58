"""The commands. Each imports what it needs only when it runs, so that start-up stays quick."""

from sys_tui.cli.arena import arena
from sys_tui.cli.backup import backup
from sys_tui.cli.daily import daily
from sys_tui.cli.export import export
from sys_tui.cli.join import join
from sys_tui.cli.play import main
from sys_tui.cli.replay import replay
from sys_tui.cli.review import review
from sys_tui.cli.room import room
from sys_tui.cli.rules import rules
from sys_tui.cli.serve import serve
from sys_tui.cli.stats import stats

for command in (arena, backup, daily, export, join, replay, review, room, rules, serve, stats):
    main.add_command(command)

__all__ = ["main"]
