"""The rules in force, as prose: for the help screen, plain mode and the `rules` command."""

from sys_tui.engine.rules import OPTIONS, Rules, options_of, preset_name, spell
from sys_tui.words.narration import Line

GAME_TITLE = "Screw Your Neighbor"
_HOW_TO_PLAY = (
    "Everyone gets one card, and the lowest card pays a counter. Aces are low, kings are high, "
    "and suits never matter.",
    "From the dealer's left, each player stands (keeps the card) or changes it with the player "
    "to their left. The dealer goes last, and changes with the deck.",
    "The last player left in wins the pot.",
)


def rules_name(rules: Rules) -> str:
    return preset_name(rules) or "house rules"


def rulebook(rules: Rules) -> list[Line]:
    lines = [Line("How to play", "heading"), *map(Line, _HOW_TO_PLAY)]
    lines.append(Line(f"Rules in force: {rules_name(rules)}", "heading"))
    for name, value in options_of(rules).items():
        option = OPTIONS[name]
        lines += [Line(f"{option.label}: {spell(value)}"), Line(option.meanings[value], "rule")]
    return lines
