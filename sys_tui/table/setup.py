"""The choices that make a game: who sits where, the rules and the speed."""

import getpass
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from typing import Any, Self

from sys_tui.ai.bots import REGULARS
from sys_tui.engine.names import clean_name
from sys_tui.engine.players import Player, bot_label, is_bot_file
from sys_tui.engine.rules import Rules, options_of, parse_rules
from sys_tui.engine.spelling import match
from sys_tui.store.evening import MAX_MATCH
from sys_tui.store.settings import Settings
from sys_tui.table.pace import SPEEDS

BOT_NAMES = (
    *("Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit"),
    *("Lou", "Max", "Ned", "Oz", "Pia", "Ray", "Sue", "Tam", "Una", "Val"),
)
DEFAULT_SEATS = 5
CLOCKS = {"room": None, "10": 10, "20": 20, "30": 30, "60": 60, "120": 120, "off": 0}
_TABLE_CHOICES = ("preset", "speed", "coach", "match", "clock", "cards")
_MIXED_LEVELS = ("casual", "sharp", "rookie", "shark")


@dataclass(frozen=True)
class Setup:
    players: tuple[Player, ...]
    rules: Rules
    speed: str = "normal"
    seed: int | None = None
    coach: bool = False
    """Several people have agreed to allow the coach, and so to play unrated."""
    match: int = 0
    """How many games make a match; 0 for none."""
    clock: int | None = None
    """Seconds for a turn in a room; 0 for no limit, and None for the room's own."""
    open_cards: bool = False
    """Every hand is face up, for teaching."""

    @property
    def rated(self) -> bool:
        return not (self.open_cards or (self.coach and len(self.people) > 1))

    @property
    def allows_coach(self) -> bool:
        return self.coach or len(self.people) <= 1 or self.seed is not None

    @property
    def people(self) -> list[int]:
        """The seats that are not bots'."""
        return [number for number, player in enumerate(self.players) if not player.bot]

    @cached_property
    def accounts(self) -> frozenset[str | None]:
        return frozenset(player.account for player in self.players if not player.bot)

    @property
    def opener(self) -> Player:
        """The first person at the table."""
        return next((player for player in self.players if not player.bot), self.players[0])

    def with_choice(self, option: str, value: str) -> Self:
        """A house rule, the preset, or another choice of the opener's. Raises ValueError."""
        rules = options_of(self.rules)
        option = match(option, [*_TABLE_CHOICES, *rules], "option")
        if option == "preset":
            return replace(self, rules=Rules.preset(value))
        if option == "speed":
            return replace(self, speed=match(value, SPEEDS, "speed"))
        if option == "match":
            if value.casefold() not in ("off", *map(str, range(1, MAX_MATCH + 1))):
                raise ValueError(f"a match is off, or from 1 to {MAX_MATCH} games")
            return replace(self, match=int(value) if value.isdigit() else 0)
        if option == "clock":
            return replace(self, clock=CLOCKS[match(value, CLOCKS, "clock")])
        if option == "cards":
            return replace(self, open_cards=match(value, ["hidden", "open"], "choice") == "open")
        if option == "coach":
            return replace(self, coach=match(value, ["on", "off"], "choice") == "on")
        return replace(self, rules=parse_rules({**rules, option: value}))

    def next_game(self) -> Self:
        """The next game follows from the seed too, but is another game."""
        return self if self.seed is None else replace(self, seed=self.seed + 1)

    def to_remember(self) -> dict[str, Any]:
        return {
            "name": self.opener.name,
            "players": self.players,
            "rules": self.rules,
            "speed": self.speed,
        }


def fill_seats(
    players: Sequence[Player], seats: int, level: str | None = None
) -> tuple[Player, ...]:
    """Exactly `seats` players: those given, then bots of one level or, by default, a mix."""
    taken = {player.name.casefold() for player in players}
    if (name := _own_name(level or "")) and name.casefold() not in taken and seats > len(players):
        return fill_seats([*players, Player(name, level)], seats, level)
    names = (name for name in BOT_NAMES if name.casefold() not in taken)
    levels = cycle(_MIXED_LEVELS)
    for _ in players[1:]:
        next(levels)
    bots = [Player(next(names), level or next(levels)) for _ in range(seats - len(players))]
    return (*players[:seats], *bots)


def _own_name(bot: str) -> str:
    """A regular has one, and a person's bot goes by its file's."""
    if is_bot_file(bot):
        with suppress(ValueError):
            return clean_name(bot_label(bot).partition(".")[0].capitalize())
    return bot.capitalize() * (bot in REGULARS)


def seat_bots(person: Player, bots: Iterable[str]) -> tuple[Player, ...]:
    players: tuple[Player, ...] = (person,)
    for bot in bots:
        players = fill_seats(players, len(players) + 1, bot)
    return players


def seat_players(
    settings: Settings, name: str | None, seats: int | None, level: str | None, alone: bool
) -> tuple[Player, ...]:
    """The seats of the last game, as far as the other choices leave them open."""
    last = list(settings.players)
    place = next((seat for seat, player in enumerate(last) if not player.bot), 0)
    me = Player(name or settings.name or (last[place].name if last else login_name()))
    others = [
        replace(player, bot=player.bot and (level or player.bot))
        for player in last[:place] + last[place + 1 :]
        if player.name.casefold() != me.name.casefold() and (player.bot or not alone)
    ]
    seats = seats or len(last) or DEFAULT_SEATS
    others.insert(min(place, seats - 1), me)
    return fill_seats(others, seats, level)


def login_name() -> str:
    """A name for a player who has given none."""
    try:
        return clean_name(getpass.getuser().capitalize())
    except (KeyError, OSError, ValueError):
        return "Player"
