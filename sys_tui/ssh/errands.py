"""The commands that may follow `ssh NAME@HOST`. They are words to match, and never run."""

from sys_tui.host.room.caller import Errand

USAGE = "usage: ssh -t NAME@HOST [play | table TABLE | watch TABLE]"

_MAX_COMMAND_LENGTH = 200


def parse_errand(command: str) -> Errand | None:
    """None if the command is not one of ours. The room judges the table's name."""
    if len(command) > _MAX_COMMAND_LENGTH:
        return None
    match command.split():
        case []:
            return Errand()
        case ["play"]:
            return Errand("play")
        case ["table", *words] if words:
            return Errand("table", " ".join(words))
        case ["watch", *words] if words:
            return Errand("watch", " ".join(words))
        case _:
            return None
