"""`sys-tui rules`."""

import json
import textwrap

import click

from sys_tui.cli.options import json_option, read_settings, rules_option
from sys_tui.engine.rules import Rules, recorded_options


@click.command()
@rules_option
@json_option
def rules(rules: Rules | None, as_json: bool) -> None:
    """Print the rules in force."""
    from sys_tui.words.rulebook import rulebook

    rules = rules or read_settings().rules
    if as_json:
        click.echo(json.dumps(recorded_options(rules), indent=2))
        return
    for index, (text, tone) in enumerate(rulebook(rules)):
        if tone == "heading":
            click.secho("\n" * bool(index) + text, bold=True)
        else:
            indent = "      " if tone == "rule" else "  "
            click.echo(textwrap.fill(text, 79, initial_indent=indent, subsequent_indent=indent))
