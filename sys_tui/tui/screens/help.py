"""The rules in force, and the keys."""

from collections.abc import Iterable, Mapping

from sys_tui.engine.rules import Rules
from sys_tui.tui.screens.dialogs import Reader
from sys_tui.words.narration import Line
from sys_tui.words.rulebook import rulebook

_MEANINGS = {
    "stand": "Stand: keep your card",
    "change": "Change your card",
    "go_on": "Go on, without waiting",
    "skip_to_end": "Skip to the end, once out",
    "coach": "The coach; again for its memory",
    "log": "Show or hide the log",
    "help": "This help",
    "leave": "Leave",
}


def help_screen(rules: Rules, keys: Mapping[str, str], more: Iterable[tuple[str, str]]) -> Reader:
    pairs = [(keys[action].replace(",", " "), meaning) for action, meaning in _MEANINGS.items()]
    pairs += [*more, ("↑ ↓ wheel", "Scroll the log"), ("ctrl+c", "Leave at once")]
    how_to_play = rulebook(rules)
    split = next(i for i, line in enumerate(how_to_play) if i and line.tone == "heading")
    key_lines = [Line("Keys", "heading"), *(Line(f"{key:<13}{meaning}") for key, meaning in pairs)]
    return Reader("Help", [*how_to_play[:split], *key_lines, *how_to_play[split:]])
