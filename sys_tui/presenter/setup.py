"""A table between games, on one's own machine or in a room: who sits where, under which rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from sys_tui.ai.bots import REGULARS
from sys_tui.engine.names import check_distinct
from sys_tui.engine.players import Player, is_bot_file
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, OPTIONS, Rules, idle, preset_name, spell
from sys_tui.engine.spelling import fold
from sys_tui.presenter.commands import command
from sys_tui.presenter.pages import Field, SetupPage
from sys_tui.presenter.venue import AtTable, Venue, VenueCommands
from sys_tui.table.bot_choice import checked_bot
from sys_tui.table.setup import CLOCKS, Setup, fill_seats
from sys_tui.table.table import Table
from sys_tui.words import options
from sys_tui.words.options import Choice
from sys_tui.words.results import seating
from sys_tui.words.rulebook import GAME_TITLE, as_played, rules_name

_HOUSE_RULES = {"house": Choice("House rules", "Your own mix of the options.")}


def summary_of(table: Table) -> str:
    setup = table.setup
    if not table.name:
        return f"{GAME_TITLE}, {rules_name(setup.rules)}: {seating(setup.players)}."
    names = ", ".join(p.name + " (bot)" * p.is_program for p in setup.players)
    code = f" Its code is {table.code}." if table.code else ""
    return f"Table {table.name}, {rules_name(setup.rules)}: {names}.{code}"


def number_in(typed: str, least: int, most: int, what: str) -> int:
    if typed.strip() not in map(str, range(least, most + 1)):
        raise ValueError(f"{what} runs from {least} to {most}")
    return int(typed)


def seat_named_in(typed: str, setup: Setup) -> tuple[int, str]:
    """The seat whose number begins `typed`, and the rest of it."""
    number, _, rest = typed.partition(" ")
    return number_in(number, 1, len(setup.players), "a seat's number") - 1, rest.strip()


def reseated(setup: Setup, seat: int, player: Player) -> Setup:
    players = (*setup.players[:seat], player, *setup.players[seat + 1 :])
    check_distinct(player.name for player in players)
    return replace(setup, players=players)


def fewest_seats(table: Table) -> int:
    """In a room, a person's seat cannot be taken away, and one may wait alone for friends."""
    return len(table.people) if table.name else MIN_PLAYERS


class Gathering(AtTable):
    def __init__(self, venue: Venue, table: Table) -> None:
        super().__init__(venue, table)
        self._in_match = bool(table.evening.games_left)

    @property
    def saw_match_end(self) -> bool:
        return self._in_match and self.table.evening.is_over and self.table.game is not None

    @property
    def rules_in_force(self) -> Rules:
        return self.table.setup.rules

    def page(self) -> SetupPage:
        table = self.table
        seats = [*self._seat_fields(), *_table_fields(table.setup, self.in_room)]
        rules = _rule_fields(table.setup.rules)
        if not table.opened_by(self.venue.account):
            seats, rules = (
                [field._replace(command="", label_command="") for field in fields]
                for fields in (seats, rules)
            )
        page = SetupPage(table.name, table.code, summary_of(table), tuple(seats), tuple(rules))
        return self.venue.complete(page)

    def _seat_fields(self) -> list[Field]:
        table, players = self.table, self.table.setup.players
        counts = {
            str(seats): Choice(str(seats), "Seats in all. Play passes down this list.")
            for seats in range(fewest_seats(table), MAX_PLAYERS + 1)
        }
        fields = [Field("Players", str(len(players)), counts, "players")]
        for number, player in enumerate(players, 1):
            label, choices = f"{number:>2} {player.name}", options.SITTERS
            if not player.account:
                choices = options.BOTS if table.name else choices
                if player.bot and is_bot_file(player.bot):
                    choices = {**choices, player.bot: Choice("Your own bot", player.bot)}
                field = Field(label, player.bot or "person", choices, "seat")
            else:
                role = "opener" if table.opened_by(player.account) else "seated"
                role = "ready" if player.account in table.ready else role
                role = "a visitor's bot" if player.is_program else role
                field = Field(label, role, {role: Choice(role, "")})
            fields.append(
                field._replace(prefix=f"{number} ", label_command="seat_menu", key=player.name)
            )
        return fields


def _field(label: str, option: str, value: str, choices: options.Choices) -> Field:
    return Field(label, value, choices, "set_option", f"{option} ")


def _table_fields(setup: Setup, in_room: bool) -> Iterator[Field]:
    if len(setup.people) > 1:
        yield _field("Coach", "coach", "on" if setup.coach else "off", options.COACH)
    yield _field("Match", "match", str(setup.match or "off"), options.match_lengths(setup.match))
    yield _field("Speed", "speed", setup.speed, options.SPEEDS)
    if in_room:
        clock = next(name for name, seconds in CLOCKS.items() if seconds == setup.clock)
        yield _field("Clock", "clock", clock, options.CLOCKS)
    yield _field("Cards", "cards", "open" if setup.open_cards else "hidden", options.CARDS)


@lru_cache(maxsize=64)
def _rule_fields(rules: Rules) -> list[Field]:
    preset = preset_name(rules)
    presets = options.PRESETS if preset else {**_HOUSE_RULES, **options.PRESETS}
    fields = [_field("Rules", "preset", preset or "house", presets)]
    for name, choices in options.RULES.items():
        played = {
            v: c._replace(meaning=as_played(c.meaning, name, rules)) for v, c in choices.items()
        }
        label = as_played(OPTIONS[name].label, name, rules)
        field = _field(f" {label}", name, spell(getattr(rules, name)), played)
        fields.append(field._replace(command="", idle=why) if (why := idle(rules, name)) else field)
    return fields


openers_command = partial(
    command,
    when=lambda self: self.may_arrange,
    otherwise="only the player who opened a table can do that, between its games",
)


class OpenersCommands(VenueCommands):
    @property
    def may_arrange(self) -> bool:
        table = self.venue.table
        return bool(table and not table.running and table.opened_by(self.venue.account))

    @property
    def table(self) -> Table:
        assert self.venue.table
        return self.venue.table

    def play_by(self, rules: Rules) -> None:
        self.arrange(replace(self.table.setup, rules=rules))

    def arrange(self, setup: Setup) -> None:
        self.table.arrange(setup)
        self.venue.table_changed(self.table)


class Arranging(OpenersCommands):
    """What the opener can do. Plain mode takes these at the results too."""

    @openers_command(
        "deal a new game",
        label="Start",
        keys="enter",
        words="start again",
        button=True,
        on=(SetupPage,),
        in_footer=False,
        once=True,
    )
    def start(self) -> None:
        self.venue.start_game(self.table)

    @openers_command(
        "add a bot",
        label="Add a bot",
        keys="b",
        words="bot",
        argument="[LEVEL]",
        button=lambda self: self.in_room,
        on=(SetupPage,),
    )
    def add_bot(self, level: str) -> None:
        players = self.table.setup.players
        if len(players) == MAX_PLAYERS:
            raise ValueError(f"a table has at most {MAX_PLAYERS} seats")
        self._seat(
            fill_seats(players, len(players) + 1, level and checked_bot(level, not self.in_room))
        )

    @openers_command("set how many seats there are", words="players", argument="NUMBER")
    def players(self, typed: str) -> None:
        seats = number_in(typed, fewest_seats(self.table), MAX_PLAYERS, "the number of players")
        self._seat(fill_seats(self.table.setup.players, seats))

    @openers_command("put a bot, or a person, in a seat", words="seat", argument="NUMBER LEVEL")
    def seat(self, typed: str) -> None:
        setup = self.table.setup
        seat, level = seat_named_in(typed, setup)
        bot = None if level.casefold() == "person" else checked_bot(level, not self.in_room)
        player = replace(setup.players[seat], bot=bot)
        if (
            not player.account
            and (bot in REGULARS or player.name.casefold() in REGULARS)
            and setup.players[seat].bot
        ):
            others = setup.players[:seat] + setup.players[seat + 1 :]
            player = replace(player, name=fill_seats(others, len(others) + 1, bot)[-1].name)
        self._seat(reseated(setup, seat, player).players)

    @openers_command(
        "set a house rule, preset, speed, coach, match, clock or cards",
        words="set",
        argument="OPTION VALUE",
    )
    def set_option(self, typed: str) -> None:
        option, _, value = typed.rpartition(" ")
        if (option, value) != ("preset", *_HOUSE_RULES):
            self.arrange(self.table.setup.with_choice(option or value, value))
        if self.in_room:
            self.session.tell(f"Set {option} to {value}.", on_page=True)
        for name in OPTIONS:
            if fold(name) == fold(option) and (why := idle(self.table.setup.rules, name)):
                self.session.tell(why, on_page=True)

    @command(
        "the seats and the rules",
        words="w where status",
        when=lambda self: self.venue.table,
        otherwise="you are not at a table",
    )
    def where(self) -> None:
        """The page says it all, and plain mode repeats it when a command has no other answer."""

    def _seat(self, players: tuple[Player, ...]) -> None:
        self.arrange(replace(self.table.setup, players=players))
