"""Options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from sys_tui.engine.rules import PRESETS, Rules
from sys_tui.host.pace import SPEEDS


def checked(parse: Callable[[Any], Any]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """An option callback that turns the ValueError of `parse` into a usage error."""

    def callback(_context: click.Context, _parameter: click.Parameter, value: Any) -> Any:
        try:
            return None if value is None else parse(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def _load_rules(preset_or_file: str) -> Rules:
    from sys_tui.store.rules_file import load_rules

    return load_rules(preset_or_file)


rules_option = click.option(
    "--rules",
    metavar="PRESET_OR_FILE",
    callback=checked(_load_rules),
    help=f"House rules: {', '.join(PRESETS)}, or a TOML file.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
speed_option = click.option(
    "--speed", type=click.Choice(list(SPEEDS), case_sensitive=False), help="The pace of play."
)
