"""Writing a contest's games without putting an older file at risk."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from sys_tui.ai.arena.contenders import ArenaError


@contextmanager
def record_file(path: Path) -> Iterator[TextIO]:
    """A file to write to, which takes the place of `path` only if the block succeeds."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, never replaced.
            with path.open("w", encoding="utf-8") as stream:
                yield stream
        else:
            with _replacing(Path(os.path.realpath(path))) as draft:
                yield draft
    except OSError as error:
        raise ArenaError(f"cannot write the record to {path}: {error.strerror}") from None


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".arena-{os.urandom(6).hex()}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            yield file
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
