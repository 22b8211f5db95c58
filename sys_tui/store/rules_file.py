"""House rules in a TOML file."""

import os
from pathlib import Path

from sys_tui.engine.rules import Rules, parse_rules
from sys_tui.store.text_files import FileProblem, read_toml


def load_rules(preset_or_file: str) -> Rules:
    """The rules of a preset, or else of the file at that path."""
    try:
        return Rules.preset(preset_or_file)
    except ValueError:
        path = Path(os.path.expanduser(preset_or_file))
        if not (os.path.exists(path) or path.suffix or len(path.parts) > 1):
            raise
    typed = read_toml(path)
    try:
        return parse_rules(typed)
    except ValueError as error:
        raise FileProblem(path, error) from None
