"""What a visitor can choose for themselves. The first value of each is the default."""

from collections.abc import Mapping
from typing import cast

from sys_tui.terminal.abilities import Abilities, Colors
from sys_tui.tui.themes import THEMES

PREFERENCES: Mapping[str, Mapping[str, str]] = {
    "theme": THEMES,
    "colours": {
        "auto": "As many as your terminal says that it has.",
        "true": "Millions, which most modern terminals have.",
        "256": "256, which nearly every terminal has.",
        "16": "Your terminal's own sixteen.",
        "none": "No colours at all.",
    },
    "characters": {
        "auto": "Unicode, unless your terminal says that it cannot.",
        "unicode": "Suits, counters and rounded boxes.",
        "ascii": "Letters and punctuation only.",
    },
    "bell": {"on": "A bell rings when the table waits for you.", "off": "No bell."},
}


def preference(chosen: Mapping[str, str], key: str) -> str:
    choices = PREFERENCES[key]
    return chosen[key] if chosen.get(key) in choices else next(iter(choices))


def preferred_abilities(chosen: Mapping[str, str], detected: Abilities) -> Abilities:
    colours, characters = preference(chosen, "colours"), preference(chosen, "characters")
    return Abilities(
        detected.colors if colours == "auto" else cast(Colors, colours),
        detected.ascii if characters == "auto" else characters == "ascii",
    )
