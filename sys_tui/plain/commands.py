"""Short typed commands, and the loop that runs them."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, NamedTuple

from sys_tui.plain.console import Console
from sys_tui.words.narration import sentence


class Command(NamedTuple):
    words: str
    """Each word that calls it, separated by spaces."""
    argument: str
    meaning: str
    run: Callable[[str], Awaitable[None] | None]


async def obey(console: Console, commands: Sequence[Command], line: str) -> None:
    word, _, argument = line.partition(" ")
    word = word.casefold()
    if word in ("help", "?"):
        for words, takes, meaning, _ in commands:
            console.say(f"{' or '.join(words.split())} {takes}".rstrip() + f": {meaning}")
        return
    try:
        command = next((each for each in commands if word in each.words.split()), None)
        if command is None:
            raise ValueError(f"there is no command {word[:20]!r}; type help for the list")
        if pending := command.run(argument.strip()):
            await pending
    except ValueError as error:
        console.say(sentence(str(error)))


async def until_one_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
