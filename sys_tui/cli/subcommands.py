"""Each subcommand is the function of its name, in the module of its name."""

from importlib import import_module

import click

_NAMES = (
    "arena",
    "backup",
    "daily",
    "export",
    "join",
    "replay",
    "review",
    "room",
    "rules",
    "serve",
    "stats",
)


class Subcommands(click.Group):
    """It imports only the one that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_NAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # All of them for a name that is mistyped, so that Click can suggest the nearest.
        for name in [cmd_name] if cmd_name in _NAMES else _NAMES:
            self.add_command(getattr(import_module(f"{__package__}.{name}"), name))
        return super().get_command(ctx, cmd_name)
