"""Who takes part: a built-in level, or a function in a user's file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sys_tui.ai.bots import BOTS
from sys_tui.engine.names import MAX_NAME_WIDTH, clean_name
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from sys_tui.engine.spelling import match


class ArenaError(Exception):
    """The run cannot go on. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Contender:
    name: str
    """Its name at the table, unlike any other there."""
    bot: str
    """A level, or `path/to/file.py:function`."""

    @property
    def file(self) -> Path | None:
        path, colon, _ = self.bot.rpartition(":")
        return Path(path) if colon else None


def line_up(typed: Sequence[str]) -> tuple[Contender, ...]:
    """A contender for each BOT on the command line, numbered where names would clash."""
    if not MIN_PLAYERS <= len(typed) <= MAX_PLAYERS:
        raise ArenaError(
            f"give {MIN_PLAYERS} to {MAX_PLAYERS} bots, one for each seat, not {len(typed)}"
        )
    bots = [checked(bot) for bot in typed]
    names = [_table_name(bot.rpartition(":")[2]) for bot in bots]
    uses = Counter(name.casefold() for name in names)
    so_far = Counter[str]()
    contenders = []
    for name, bot in zip(names, bots, strict=True):
        key = name.casefold()
        so_far[key] += 1
        contenders.append(Contender(f"{name} {so_far[key]}" if uses[key] > 1 else name, bot))
    return tuple(contenders)


def checked(bot: str) -> str:
    path, colon, function = bot.rpartition(":")
    if colon and path and function.isidentifier():
        return bot
    if colon or bot.endswith(".py"):
        raise ArenaError(f"{bot}: name a file and a function in it, as in my_bot.py:decide")
    try:
        return match(bot, BOTS, "bot level")
    except ValueError as error:
        raise ArenaError(f"{error} For a bot of your own, give path/to/file.py:name.") from None


def _table_name(word: str) -> str:
    """As much of `word` as makes a name with room for a number after it."""
    for length in range(MAX_NAME_WIDTH, 0, -1):
        try:
            clean_name(f"{word[:length]} {MAX_PLAYERS}")
            return clean_name(word[:length])
        except ValueError:
            continue
    return "bot"
