"""Text files: read as people really save them, and replaced whole or not at all."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

KB = 1024
MB = 1024 * KB
MAX_NESTING = 32
TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels"

_HEAD_BYTES = 4 * KB
_NOT_TEXT = "this is not a text file; save it as plain text in UTF-8"


class FileProblem(ValueError):
    """A file cannot be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: object) -> None:
        # Both may quote a stranger's text, which must not reach a terminal as escape codes.
        message = f"{path}: {cause}"
        super().__init__("".join(c if c.isprintable() else ascii(c)[1:-1] for c in message))


@contextmanager
def blaming(path: Path, where: str = "") -> Iterator[None]:
    """Turns what the system or a parser objects to into a FileProblem about `path`."""
    try:
        yield
    except FileProblem:
        raise
    except OSError as error:
        raise FileProblem(path, f"{where}{error.strerror or error}") from None
    except ValueError as error:
        raise FileProblem(path, f"{where}{error}") from None


def size_in_words(size: int) -> str:
    return f"{size // MB} MB" if size >= MB else f"{size // KB} KB"


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with no BOM and with `\\n` ending its lines."""
    too_large = f"the file is larger than the limit of {size_in_words(limit)}"
    with blaming(path), path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise ValueError(too_large)
        raw = bytearray(file.read(_HEAD_BYTES))
        if b"\0\0\0\0" in raw:
            raise ValueError(_NOT_TEXT)
        # A pipe does not tell its size, so the bytes are counted too.
        while chunk := file.read(MB):
            raw += chunk
            if len(raw) > limit:
                raise ValueError(too_large)
        return _decode(raw)


def _decode(raw: bytearray) -> str:
    encoding = _encoding_of(raw[:_HEAD_BYTES])
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line} is not Unicode text; save the file as UTF-8") from None
    if "\0" in text:
        raise ValueError(_NOT_TEXT)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Joining files leaves a BOM where each began, and DOS's `copy` adds a Ctrl+Z.
    return text.replace("\ufeff", "").removesuffix("\x1a")


def _encoding_of(head: bytearray) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no BOM, UTF-16 shows in the zero byte that goes with each ASCII character.
    before, after = head[0::2].count(0), head[1::2].count(0)
    if max(before, after) > len(head) // 8:
        return "utf-16-be" if before > after else "utf-16-le"
    return "utf-8"


def replace_text(path: Path, text: str) -> None:
    """Writes `path` so that a crash or a full disk leaves the old file as it was."""
    with blaming(path):
        target = Path(os.path.realpath(path))  # a link into someone's dotfiles stays a link
        if target.exists() and not os.access(target, os.W_OK):
            raise ValueError("the file is read-only")
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8") as file:
                with suppress(FileNotFoundError):
                    draft.chmod(target.stat().st_mode)
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def create_text(path: Path, text: str) -> None:
    """Writes a new file, and never over an old one."""
    with blaming(path):
        try:
            file = path.open("x", encoding="utf-8")
        except FileExistsError:
            raise ValueError("it already exists; choose another name") from None
        try:
            with file:
                file.write(text)
        except OSError:
            path.unlink(missing_ok=True)
            raise
