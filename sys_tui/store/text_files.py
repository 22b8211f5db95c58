"""Reading files as people really save them."""

import codecs
import tomllib
from pathlib import Path
from typing import Any

MAX_TOML_BYTES = 64 * 1024


class FileProblem(ValueError):
    """A file cannot be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path}: {cause}")


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise FileProblem(path, error.strerror) from None
    if len(raw) > limit:
        raise FileProblem(path, f"the file is larger than the limit of {limit // 1024} KB")
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        raise FileProblem(path, "this is not a text file; save it as UTF-8") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, MAX_TOML_BYTES))
    except tomllib.TOMLDecodeError as error:
        raise FileProblem(path, error) from None
    except RecursionError:
        raise FileProblem(path, "the file is nested too deeply") from None
