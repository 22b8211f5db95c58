"""The commands that may follow `ssh NAME@HOST`. They are words to match, and never run."""

from sys_tui.room.caller import HEX_TABLE, LINK_COMMENT, Destination, VisitingBot, from_hex

USAGE = "usage: ssh -t NAME@HOST [play | table TABLE | watch TABLE]"

_MAX_COMMAND_LENGTH = 200


def parse_destination(command: str) -> Destination | None:
    """None if the command is not one of ours. The room judges the table's name."""
    command = command.partition(LINK_COMMENT)[0]  # not every shell takes it for a comment
    if command.startswith(HEX_TABLE):
        name = " ".join((from_hex(command) or "").split())
        is_sound = 0 < len(name) <= _MAX_COMMAND_LENGTH
        return Destination("table", name, is_exact=True) if is_sound else None
    if len(command) > _MAX_COMMAND_LENGTH:
        return None
    match command.split():
        case []:
            return Destination()
        case ["play"]:
            return Destination("play")
        case ["table", *words] if words:
            return Destination("table", " ".join(words))
        case ["bot", word, *words] if words and (bot := VisitingBot.from_word(word)):
            return Destination("table", " ".join(words), bot)
        case ["watch", *words] if words:
            return Destination("watch", " ".join(words))
        case _:
            return None
