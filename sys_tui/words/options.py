"""Each choice that a player can make before a game: a few words for it, and what it means."""

from collections.abc import Mapping
from typing import NamedTuple

from sys_tui.ai.bots import LEVELS, REGULARS
from sys_tui.engine.rules import OPTIONS, spell
from sys_tui.table.machine import options


class Choice(NamedTuple):
    label: str
    meaning: str


Choices = Mapping[str, Choice]
"""By the value that plain mode and the files spell."""

PRESETS: Choices = {
    "classic": Choice("Classic", "Kings are skipped over, and the deck is never shuffled again."),
    "cuckoo": Choice("Cuckoo", "The best-known version: kings block, and every deal is shuffled."),
    "poker-night": Choice(
        "Poker night", "Kings are shown at once and block. In a tie, only one pays."
    ),
    "cornish": Choice("Cornish", "Kings have no privilege, and every deal is shuffled."),
    "le-her": Choice(
        "Le Her", "The game of 1713, meant for two: one counter, and the dealer wins ties."
    ),
    "party": Choice("Party", "It ends when the first player is out, so nobody sits and waits."),
    "aces-high": Choice("Aces high", "The ace is best and blocks, and every deal is shuffled."),
    "royal-court": Choice("Royal court", "A queen sends a change back, and a jack blocks it."),
    "cambio": Choice(
        "Cambio", "The Italian ancestor: forty cards, with a Fool, a Cat and a Cuckoo."
    ),
}
_POWER_LABELS = {
    **{"plain": "Has no power", "skip": "Is passed over", "block": "Blocks a change"},
    **{"stop": "Stops the round", "back": "Sends it back"},
}
_RULE_LABELS = {
    **dict.fromkeys(["king", "queen", "jack"], _POWER_LABELS),
    "ace": {"low": "Low", "high": "High"},
    "jokers": {"none": "None", "high": "High, and stop", "low": "Low"},
    "pairs": {"none": "Mean nothing", "safe": "Are safe"},
    "ending": {"last-in": "Last one in", "first-out": "First one out"},
    "pack": {"standard": "Standard", "cambio": "Cambio"},
    "show_kings": {"when-asked": "When asked for", "at-deal": "At the deal"},
    "drawn_king": {"keep": "Is kept", "refuse": "Goes back"},
    "ties": {"all-pay": "All pay", "first-pays": "The first pays", "last-pays": "The last pays"},
    "last_tie": {"replay": "Play on", "share": "Share the win"},
    "deck": {"under": "Never shuffled", "shuffle": "Shuffled always"},
    "deal": {"passes": "Passes left", "stays": "Stays until out"},
    "grace": {"false": "None", "true": "For first out"},
}
RULES: Mapping[str, Choices] = {
    name: {
        spell(value): Choice(_RULE_LABELS.get(name, {}).get(spell(value), spell(value)), meaning)
        for value, meaning in option.meanings.items()
    }
    for name, option in OPTIONS.items()
}
SPEEDS: Choices = {
    "slow": Choice("Slow", "Time to read the log as the cards move."),
    "normal": Choice("Normal", "The pace of a real table. You can skip ahead."),
    "fast": Choice("Fast", "Brisk, for those who know the game."),
    "instant": Choice("Instant", "Nothing moves or waits, except for your own decisions."),
}


def match_lengths(chosen: int) -> Choices:
    no_match = Choice("None", "Play until you stop. A game scores a point for each player beaten.")
    return {"off": no_match} | {
        str(games): Choice(f"{games} game{'s' * (games > 1)}", "The most points win.")
        for games in sorted({2, 3, 5, 7, 10, chosen} - {0})
    }


CLOCKS: Choices = {
    "room": Choice("The room's", "The time for a turn that the room's owner has set."),
    **{
        name: Choice(f"{seconds} seconds", "After that, a bot makes the move.")
        for name, seconds in options.CLOCKS.items()
        if seconds
    },
    "off": Choice("None", "The table waits as long as it takes, for anyone who is here."),
}
COACH: Choices = {
    "off": Choice("Off", "No coach for anyone, so a game between members is rated."),
    "on": Choice("On", "Everyone may ask the coach, so the game is not rated."),
}
CARDS: Choices = {
    "hidden": Choice("Hidden", "Each player sees only their own card."),
    "open": Choice("Face up", "Everyone sees every hand, to teach the game. It is not rated."),
}
HOUSE_RULES: Choices = {"house": Choice("House rules", "Your own mix of the options.")}


def setting(option: str, value: str) -> tuple[str, Choices]:
    """What one of a table's options is called, and its choices, of which `value` is one."""
    if option == "preset":
        return "Rules", {**HOUSE_RULES, **PRESETS} if value in HOUSE_RULES else PRESETS
    if option == "match":
        return "Match", match_lengths(int(value) if value.isdigit() else 0)
    if option in RULES:
        return OPTIONS[option].label, RULES[option]
    choices = {"coach": COACH, "speed": SPEEDS, "clock": CLOCKS, "cards": CARDS}
    return option.capitalize(), choices[option]


BOTS: Choices = {
    **{level: Choice(f"Bot: {level}", meaning) for level, meaning in LEVELS.items()},
    **{name: Choice(f"Regular: {name.capitalize()}", about) for name, about in REGULARS.items()},
}
SITTERS: Choices = {
    "person": Choice("Person", "A person at this keyboard. Several people take turns at it."),
    **BOTS,
}
PREFERENCES: Mapping[str, Choices] = {
    "theme": {
        "dark": Choice("Dark", "Green felt in a dark room."),
        "light": Choice("Light", "Green felt by daylight."),
        "high-contrast": Choice("High contrast", "White and yellow on black, with no faint text."),
    },
    "colours": {
        "auto": Choice("Automatic", "As many as your screen says that it has."),
        "true": Choice("Millions", "Most modern screens have these."),
        "256": Choice("256", "Nearly every screen has these."),
        "16": Choice("16", "The sixteen basic ones."),
        "none": Choice("None", "No colours at all."),
    },
    "characters": {
        "auto": Choice("Automatic", "Unicode, unless your screen says that it cannot."),
        "unicode": Choice("Unicode", "Suits, counters and rounded boxes."),
        "ascii": Choice("ASCII", "Letters and punctuation only."),
    },
    "bell": {
        "on": Choice("On", "A bell rings when the table waits for you."),
        "off": Choice("Off", "No bell."),
    },
    "notices": {
        "off": Choice("Off", "No desktop notice of your turn, or of a friend's arrival."),
        "osc9": Choice("On (OSC 9)", "Desktop notices in iTerm2, kitty, WezTerm and Ghostty."),
        "osc777": Choice("On (OSC 777)", "Desktop notices in foot, Konsole and urxvt."),
    },
    "remarks": {
        "on": Choice("On", "Bots say a word now and then, about what everyone can see."),
        "off": Choice("Off", "Bots play in silence."),
    },
}
