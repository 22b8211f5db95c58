"""TOML as people type it. Slips that can mean only one thing are mended; others are named."""

import re
import tomllib
from pathlib import Path
from typing import Any

from sys_tui.store.text_files import KB, MAX_NESTING, TOO_DEEP, blaming, read_text

MAX_TOML_BYTES = 64 * KB
MAX_LINE_LENGTH = 4000

# These stay patterns, not compiled: a clean file is read at start-up without them.
_STRING = r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_CURLY = r"""[“”„][^“”„"\n]*+[“”"]|[‘’‚](?:[^‘’'\n]|[’'](?=\w))*+[‘’']"""
_PIECE = rf"#.*|{_STRING}|(?P<curly>{_CURLY})|(?P<space>[^\S\n \t])"
_ASSIGNMENT = r"(\s*)(\w[\w .-]*?)(\s*+[=:]\s*+)(.*)"
_BARE_VALUE = r"""([^\s"'\[{#](?:\S|\s++(?!#|$))*+)(\s*(?:#.*)?)"""


def read_toml(path: Path) -> dict[str, Any]:
    with blaming(path):
        return parse_toml(read_text(path, MAX_TOML_BYTES))[0]


def parse_toml(text: str) -> tuple[dict[str, Any], str]:
    """What `text` says, and the same text as strict TOML, with its comments and lines in place."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise ValueError(f"line {number} is over the limit of {MAX_LINE_LENGTH} characters")
    try:
        return _strictly(text), text
    except tomllib.TOMLDecodeError:
        lines = re.sub(_PIECE, _straightened, text).split("\n")
        mended = "\n".join(map(_mended_line, lines))
    try:
        return _strictly(mended), mended
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_explained(error, text)) from None


def comments_in(strict: str) -> list[str]:
    return [piece.rstrip() for piece in re.findall(rf"#.*|{_STRING}", strict) if piece[0] == "#"]


def _strictly(text: str) -> dict[str, Any]:
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    _check_limits(document, depth=1)
    return document


def _check_limits(value: object, depth: int) -> None:
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError("a number is larger than the limit of 64 bits")
    if isinstance(value, dict | list):
        if depth > MAX_NESTING:
            raise ValueError(TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_limits(inner, depth + 1)


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _straightened(piece: re.Match[str]) -> str:
    """What a word processor does to quotes and spaces, undone outside strings and comments."""
    if piece["curly"]:
        return _quoted(piece[0][1:-1])
    return " " if piece["space"] else piece[0]


def _mended_line(line: str) -> str:
    if line.lstrip().startswith(("//", ";")):
        return f"# {line}"
    assignment = re.fullmatch(_ASSIGNMENT, line)
    if not assignment:
        return line
    indent, key, sign, value = assignment.groups()
    if " " in key and "." not in key:
        key = _quoted(key)
    if (bare := re.fullmatch(_BARE_VALUE, value)) and not _is_value(bare[1]):
        value = _quoted(bare[1]) + bare[2]
    return indent + key + sign.replace(":", "=") + value


def _is_value(word: str) -> bool:
    return re.fullmatch(r"true|false|[+-]?(0|[1-9][0-9]*)", word) is not None


def _explained(error: tomllib.TOMLDecodeError, text: str) -> str:
    cause, _, place = str(error).rpartition(" (at ")
    lines = text.rstrip().split("\n")
    # Before Python 3.14 the line is only in the message, and is absent at the end of the file.
    found = re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    where = f"line {number} ({lines[number - 1].strip()[:60]})"
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return f"{where}: this is given twice; remove one of them"
    return f'{where}: {cause[:80]}. Write each line as key = "value", and start a comment with #'
