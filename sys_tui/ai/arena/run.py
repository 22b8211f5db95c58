"""A contest from start to finish."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from dataclasses import replace
from os.path import realpath
from pathlib import Path

from sys_tui.ai.arena.contenders import ArenaError
from sys_tui.ai.arena.contest import Contest
from sys_tui.ai.arena.record_file import record_file
from sys_tui.ai.arena.standings import Standing, standings
from sys_tui.ai.arena.workers import play_contest, usable_cores


def run_contest(
    contest: Contest, record: Path | None, on_progress: Callable[[int], object]
) -> list[Standing]:
    """Play every game, telling `on_progress` how many are done. Raises ArenaError."""
    if record:
        _check_replaceable(record, contest)
    batches = play_contest(replace(contest, recorded=record is not None), usable_cores())
    won_by = Counter[tuple[int, ...]]()
    with record_file(record) if record else nullcontext() as file, closing(batches):
        for outcomes in batches:
            won_by.update(outcome.winners for outcome in outcomes)
            if file:
                file.writelines(outcome.record for outcome in outcomes if outcome.record)
            on_progress(won_by.total())
    return standings(contest.contenders, won_by)


def _check_replaceable(record: Path, contest: Contest) -> None:
    for contender in contest.contenders:
        if contender.file and realpath(contender.file) == realpath(record):
            raise ArenaError(f"the record would overwrite the bot in {record}")
    with suppress(OSError):  # writing will say what is wrong
        if record.is_file():
            with record.open("rb") as older:
                if older.readline(32).startswith(b"SQLite format 3\0"):
                    raise ArenaError(f"the record would overwrite the database in {record}")
            if record.suffix == ".toml":
                raise ArenaError(f"the record would overwrite the rules or settings in {record}")
