"""`sys-tui serve`: the card room."""

import math
import os
from pathlib import Path

import click

from sys_tui.cli.imports import quick_imports
from sys_tui.cli.options import Refusal, checked, rules_option, speed_option
from sys_tui.engine.rules import Rules
from sys_tui.ssh.address import DEFAULT_HOST, DEFAULT_PORT, Address
from sys_tui.store.folders import data_folder


def _seconds(number: float) -> float:
    if not math.isfinite(number) or number < 0:
        raise ValueError("it must be a number of seconds, or 0 for no clock")
    return number


@click.command()
@click.option(
    "--host",
    default=DEFAULT_HOST,
    show_default=True,
    help="The address to listen on; 0.0.0.0 or :: lets other machines in.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 picks a free one.",
)
@click.option(
    "--authorized-keys",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Admit only the public keys in this file.",
)
@click.option(
    "--turn-seconds",
    metavar="N",
    type=float,
    callback=checked(_seconds),
    help="Time for a move before a bot makes it; 0 for no clock. "
    "By default 30, at tables with several people.",
)
@click.option(
    "--max-players",
    metavar="N",
    type=click.IntRange(min=1),
    default=200,
    show_default=True,
    help="People in the room at once.",
)
@click.option("--one-evening", is_flag=True, help="Close after standing empty for five minutes.")
@rules_option
@speed_option
def serve(
    host: str,
    port: int,
    authorized_keys: Path | None,
    turn_seconds: float | None,
    max_players: int,
    one_evening: bool,
    rules: Rules | None,
    speed: str | None,
) -> None:
    """Run a card room that friends enter with ssh."""
    if os.name != "posix":
        raise Refusal("a card room needs Linux, macOS or WSL")
    with quick_imports():
        import sys_tui.ai.shark  # noqa: F401 - now, and not in the middle of someone's game
        from sys_tui.room.config import RoomConfig
        from sys_tui.ssh.hosting import host_room
        from sys_tui.store.saved_game import StoreError

    config = RoomConfig(
        turn_seconds, speed or "normal", max_players, rules or Rules(), for_one_evening=one_evening
    )
    try:
        host_room(data_folder(), Address(host, port), config, authorized_keys, click.echo)
    except (StoreError, ValueError) as error:
        raise Refusal(str(error)) from None
