"""The commands. Each imports what it needs only when it runs, so that start-up stays quick."""

import click


@click.group()
def main() -> None:
    """Screw Your Neighbor."""
