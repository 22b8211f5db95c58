"""The rules in force, as prose: for the help screen, plain mode and the `rules` command."""

from collections.abc import Iterator

from sys_tui.engine.card_names import a_rank, rank_name
from sys_tui.engine.ranks import Rank
from sys_tui.engine.rules import (
    OPTIONS,
    POWERS,
    Rules,
    Value,
    differences,
    idle,
    preset_name,
    ranks_of,
    recorded_options,
    spell,
)
from sys_tui.words.narration import Line, sentence
from sys_tui.words.options import PRESETS, RULES
from sys_tui.words.powers import when_drawn, when_received

GAME_TITLE = "Screw Your Neighbor"
_TURNS = (
    "From the dealer's left, each player stands (keeps the card) or changes it with the player "
    "to their left. The dealer goes last, and changes with the deck."
)
_ENDINGS = {
    "last-in": "The last player left in wins the pot.",
    "first-out": "When someone is out, the player with the most counters wins the pot.",
}
_OF_THE_CARDS = ("pack", "ace", "king", "queen", "jack", "jokers", "pairs")
"""These change the game most, so they are explained first."""


def rules_name(rules: Rules) -> str:
    """As it is written within a sentence."""
    preset = preset_name(rules) or "house rules"
    return PRESETS[preset].label if preset == "le-her" else preset.replace("-", " ")


def rulebook(rules: Rules) -> list[Line]:
    ladder = ranks_of(rules).ladder
    low, high = (f"{rank_name(rank.card)}s" for rank in (ladder[0], ladder[-1]))
    suits = ", and suits never matter." if ladder[1].card.suit else "."
    ends = f"{low.capitalize()} are low, {high} are high{suits}"
    aim = f"Everyone gets one card, and the lowest card pays a counter. {ends}"
    lines = [Line("How to play", "heading"), *map(Line, [aim, _TURNS, _ENDINGS[rules.ending]])]
    lines += card_order(rules)
    lines.append(Line(f"Rules in force: {rules_name(rules)}", "heading"))
    for name, value in recorded_options(rules).items():
        if not idle(rules, name):
            lines += [
                Line(_setting(rules, name, value)),
                Line(_meaning(rules, name, value), "rule"),
            ]
    return lines


def card_order(rules: Rules) -> list[Line]:
    """And, under rules that are not classic, what is special about any of them."""
    ladder = ranks_of(rules).ladder
    lines = [Line("The cards, from the lowest", "heading")]
    lines.append(Line(", ".join(rank_name(rank.card) for rank in ladder) + "."))
    if unfamiliar := how_rules_differ(rules):
        for rank in reversed(ladder):
            traits = enumerate(_traits(rank))
            lines += [Line(text, "rule" if index else "own") for index, text in traits]
        lines += [Line("Unlike classic", "heading"), *map(Line, unfamiliar)]
    return lines


def how_rules_differ(rules: Rules) -> list[str]:
    """From classic, a line for each difference. The counters are there for all to see."""
    changed = {name: value for name, value in differences(rules).items() if name != "counters"}
    names = sorted(changed, key=lambda name: name not in _OF_THE_CARDS)
    return [_meaning(rules, name, changed[name]) for name in names]


def as_played(text: str, option: str, rules: Rules) -> str:
    """Words about the king's part in an option, for rules in which the ace takes it."""
    if rules.ace == "low" or "king" not in option:
        return text
    return text.replace("A king", "An ace").replace("King", "Top ace").replace("king", "ace")


def _setting(rules: Rules, option: str, value: Value) -> str:
    return f"{as_played(OPTIONS[option].label, option, rules)}: {RULES[option][spell(value)].label}"


def _meaning(rules: Rules, option: str, value: Value) -> str:
    return as_played(OPTIONS[option].meanings[value], option, rules)


def _traits(rank: Rank) -> Iterator[str]:
    if rank.power != "plain":
        yield sentence(f"{a_rank(rank.card)} {POWERS[rank.power]}")
    if rank.catches_receiver:
        yield when_received(rank)
    if rank.drawn != "keep":
        yield when_drawn(rank)
