"""Finished games in a file of records."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import overload

from sys_tui.engine.record_check import check_record
from sys_tui.store.loose_json import Span, find_records, parse_record
from sys_tui.store.saved_game import SavedGame
from sys_tui.store.text_files import MB, blaming, read_text

MAX_RECORD_FILE_BYTES = 512 * MB
MAX_RECORDS = 1_000_000
CHECKED_ON_OPENING = 100


class Records(Sequence[SavedGame]):
    """A file's games. Each is checked as it is taken, so taking one can raise FileProblem."""

    def __init__(self, path: Path, text: str, spans: Sequence[Span]) -> None:
        self._path = path
        self._text = text
        self._spans = spans

    def __len__(self) -> int:
        return len(self._spans)

    @overload
    def __getitem__(self, index: int) -> SavedGame: ...
    @overload
    def __getitem__(self, index: slice) -> "Records": ...
    def __getitem__(self, index: int | slice) -> "SavedGame | Records":
        if isinstance(index, slice):
            return Records(self._path, self._text, self._spans[index])
        span = self._spans[index]
        with blaming(self._path, f"line {span.line}: "):
            players, rules, script = check_record(parse_record(self._text, span))
        return SavedGame(players, rules, script)


def read_records(path: Path) -> Sequence[SavedGame]:
    """At least one game. The first hundred are checked now, and any others when taken."""
    text = read_text(path, MAX_RECORD_FILE_BYTES)
    with blaming(path):
        spans = find_records(text)
        first = list(islice(spans, CHECKED_ON_OPENING))
        if not first:
            raise ValueError("the file holds no game record")
        list(Records(path, text, first))
        found = first + list(islice(spans, MAX_RECORDS - len(first)))
        if next(spans, None):
            raise ValueError(f"the file holds more than the limit of {MAX_RECORDS:,} records")
    return Records(path, text, found)
