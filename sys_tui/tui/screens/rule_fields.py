"""The house rules, the speed and the coach, as the fields of a form."""

from sys_tui.engine.rules import OPTIONS, PRESETS, options_of, spell
from sys_tui.table.setup import Setup
from sys_tui.tui.widgets.form import Field
from sys_tui.words.rulebook import rules_name

_PRESETS = {
    "classic": "Kings are skipped over, and the deck is never shuffled again.",
    "cuckoo": "The best-known version: kings block, and every deal is shuffled.",
    "poker-night": "Kings are shown at once and block. In a tie, only one pays.",
    "cornish": "Kings have no privilege, and every deal is shuffled.",
    "le-her": "The game of 1713, meant for two: one counter, and the dealer wins ties.",
}
_SPEEDS = {
    "slow": "Time to read the log as the cards move.",
    "normal": "The pace of a real table. Any key skips ahead.",
    "fast": "Brisk, for those who know the game.",
    "instant": "Nothing moves or waits, except for your own decisions.",
}
_COACH = {
    "off": "No coach for anyone, so the game is rated.",
    "on": "Everyone may ask the coach, so the game is not rated.",
}


def rule_fields(setup: Setup) -> list[Field]:
    presets = {name: _PRESETS[name] for name in PRESETS}
    fields = [Field("preset", "Preset", rules_name(setup.rules), presets)]
    for name, value in options_of(setup.rules).items():
        meanings = {spell(choice): meaning for choice, meaning in OPTIONS[name].meanings.items()}
        fields.append(Field(name, OPTIONS[name].label, spell(value), meanings))
    fields.append(Field("speed", "Speed", setup.speed, _SPEEDS))
    if len(setup.people) > 1:
        fields.insert(0, Field("coach", "Coach", "on" if setup.coach else "off", _COACH))
    return fields
