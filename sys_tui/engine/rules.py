"""The house rules, their presets, and the line that explains each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from sys_tui.engine.spelling import fold, match

MIN_PLAYERS = 2
MAX_PLAYERS = 20

Value = int | str | bool


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    meanings: Mapping[Value, str]


OPTIONS: Mapping[str, Option] = {
    "counters": Option(
        "Counters",
        {n: f"Each player starts with {n} counter{'s' * (n > 1)}." for n in range(1, 10)},
    ),
    "king": Option(
        "King",
        {
            "skip": "A king is immune: a change passes over it to the next player.",
            "block": "A king blocks a change: the changer keeps their own card.",
            "plain": "A king is just the highest card, and must be swapped like any other.",
        },
    ),
    "show_kings": Option(
        "Show kings",
        {
            "when-asked": "A king stays hidden until someone asks for it.",
            "at-deal": "Dealt kings are laid face up at once, unless kings are plain.",
        },
    ),
    "drawn_king": Option(
        "Drawn king",
        {
            "keep": "A king drawn from the deck is kept, like any other card.",
            "refuse": "A king drawn from the deck goes under it; the player keeps their card.",
        },
    ),
    "ties": Option(
        "Ties",
        {
            "all-pay": "Everyone who ties for the lowest card pays.",
            "first-pays": "Of those tied for lowest, only the nearest to the dealer's left pays.",
        },
    ),
    "last_tie": Option(
        "Last tie",
        {
            "replay": "If paying would put everyone out, nobody pays and play goes on.",
            "share": "If paying puts everyone out, they share the win.",
        },
    ),
    "deck": Option(
        "Deck",
        {
            "under": "Played cards go under the deck, which is never shuffled: memory pays.",
            "shuffle": "All 52 cards are shuffled before every deal.",
        },
    ),
    "deal": Option(
        "Deal",
        {
            "passes": "The deal passes to the left after every round.",
            "stays": "The dealer deals until they are out.",
        },
    ),
    "grace": Option(
        "Grace",
        {
            False: "A player who pays their last counter is out.",
            True: "The first to pay their last counter stay in, until they must pay again.",
        },
    ),
}

_CUCKOO: dict[str, Any] = {"king": "block", "drawn_king": "refuse", "deck": "shuffle"}
PRESETS: Mapping[str, Mapping[str, Any]] = {
    "classic": {},
    "cuckoo": _CUCKOO,
    "poker-night": {**_CUCKOO, "show_kings": "at-deal", "ties": "first-pays"},
    "cornish": {"king": "plain", "deck": "shuffle"},
    "le-her": {**_CUCKOO, "counters": 1, "ties": "first-pays"},
}


def spell(value: Value) -> str:
    """A value as a rules file writes it."""
    return str(value).lower()


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """The rules in force: classic, but for the options given."""

    counters: int
    king: Literal["skip", "block", "plain"]
    show_kings: Literal["when-asked", "at-deal"]
    drawn_king: Literal["keep", "refuse"]
    ties: Literal["all-pay", "first-pays"]
    last_tie: Literal["replay", "share"]
    deck: Literal["under", "shuffle"]
    deal: Literal["passes", "stays"]
    grace: bool

    def __init__(self, /, **options: Value) -> None:
        for name in options.keys() - OPTIONS.keys():
            raise ValueError(f"the option is spelled {match(name, OPTIONS, 'option')!r}")
        for name, option in OPTIONS.items():
            classic = 3 if name == "counters" else next(iter(option.meanings))
            value = options.get(name, classic)
            # The type matters too: to Python, True is 1 and 2.0 is 2.
            if type(value) is not type(classic) or value not in option.meanings:
                choices = ", ".join(map(repr, option.meanings))
                raise ValueError(f"{name} must be one of {choices}, not {value!r:.40}")
            object.__setattr__(self, name, value)

    @classmethod
    def preset(cls, name: str) -> "Rules":
        return cls(**PRESETS[match(name, PRESETS, "preset")])


def options_of(rules: Rules) -> dict[str, Value]:
    return {name: getattr(rules, name) for name in OPTIONS}


def with_options(rules: Rules, **options: Any) -> Rules:
    return replace(rules, **options)


@lru_cache(maxsize=256)
def preset_name(rules: Rules) -> str | None:
    """The preset that these rules are, or None. Counters matter only if a preset sets them."""
    for name, options in PRESETS.items():
        if rules == Rules(**{"counters": rules.counters, **options}):
            return name
    return None


def parse_rules(typed: Mapping[str, object]) -> Rules:
    """Rules from an optional `preset` and any options, spelled as loosely as people type."""
    given: dict[str, object] = {}
    for key, value in typed.items():
        name = match(key, ["preset", *OPTIONS], "option")
        if name in given:
            raise ValueError(f"{name} is given twice")
        given[name] = value
    options = options_of(Rules.preset(str(given.pop("preset", "classic"))))
    for name, value in given.items():
        values = {spell(choice): choice for choice in OPTIONS[name].meanings}
        if name == "counters" and (str(value).strip().startswith("-") or fold(value) not in values):
            raise ValueError(f"counters must be a whole number from 1 to 9, not {value!r:.40}")
        options[name] = values[match(value, values, f"value for {name}")]
    return Rules(**options)
