"""House rules in a TOML file."""

import os
from pathlib import Path

from sys_tui.engine.rules import OPTIONS, Rules, Value, options_of, parse_rules, spell
from sys_tui.engine.spelling import fold
from sys_tui.store.text_files import blaming, create_text

_HEADER = "# House rules for Screw Your Neighbor. Play by them with: sys-tui --rules FILE\n"


def load_rules(preset_or_file: str) -> Rules:
    """The rules of a preset, or else of the file at that path."""
    try:
        return Rules.preset(preset_or_file)
    except ValueError:
        path = Path(os.path.expanduser(preset_or_file))
        if not (os.path.exists(path) or path.suffix or len(path.parts) > 1):
            raise
    from sys_tui.store.loose_toml import read_toml

    typed = read_toml(path)
    # The section may have been copied from the settings file, heading and all.
    match list(typed.items()):
        case [(heading, dict(section))] if fold(heading) == "rules":
            typed = section
    with blaming(path):
        return parse_rules(typed)


def save_rules(path: Path, rules: Rules) -> None:
    """Writes every option, with its choices explained, to a file that does not exist yet."""
    paragraphs = [_paragraph(name, value) for name, value in options_of(rules).items()]
    create_text(path, "\n".join([_HEADER, *paragraphs]))


def _paragraph(name: str, value: Value) -> str:
    meanings = OPTIONS[name].meanings
    if name == "counters":
        notes = ["What each player starts with, from 1 to 9."]
    else:
        notes = [f"{_as_toml(choice)}: {meaning}" for choice, meaning in meanings.items()]
    return "".join(f"# {note}\n" for note in notes) + f"{name} = {_as_toml(value)}\n"


def _as_toml(value: Value) -> str:
    return f'"{value}"' if isinstance(value, str) else spell(value)
