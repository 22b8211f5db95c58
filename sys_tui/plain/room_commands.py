"""What can be typed in the card room, apart from moves."""

from dataclasses import replace

from sys_tui.ai.bots import LEVELS
from sys_tui.engine.rules import MAX_PLAYERS
from sys_tui.engine.spelling import match
from sys_tui.plain.commands import Command
from sys_tui.plain.console import Console
from sys_tui.plain.lesson import teach
from sys_tui.plain.past_games import PastGames
from sys_tui.room.visitor import Visitor
from sys_tui.table.setup import Setup, fill_seats
from sys_tui.tui.room.stay import Stay
from sys_tui.tui.room.wording import device_instructions, table_state, whereabouts
from sys_tui.words.narration import count


class RoomCommands:
    def __init__(self, stay: Stay, console: Console) -> None:
        self._stay, self._console, self._say = stay, console, console.say

    @property
    def _visitor(self) -> Visitor:
        assert self._stay.visitor
        return self._stay.visitor

    @property
    def all(self) -> list[Command]:
        me, stay = self._visitor, self._stay
        return [
            Command("play", "", "play against bots at once", lambda _: me.quick_play()),
            Command("lesson", "", "learn the game in two minutes", lambda _: self._lesson()),
            Command("tables", "", "list the tables", lambda _: self._tables()),
            Command("table", "NAME", "sit at a table, opening it if it is new", me.sit_at),
            Command(
                "private", "NAME", "open a table by invitation", lambda n: me.open_table(n, True)
            ),
            Command("watch", "NAME", "watch a table", me.watch),
            Command("bot", "[LEVEL]", "add a bot to your table", self._add_bot),
            Command("set", "OPTION VALUE", "set a house rule, preset, speed or coach", self._set),
            Command("start", "", "start your table's game; so does Enter", lambda _: me.start()),
            Command("again", "", "ask for a rematch", lambda _: me.rematch()),
            Command(
                "lobby",
                "",
                "go to the lobby; a running game keeps your seat",
                lambda _: me.go_to(None),
            ),
            Command("resign", "", "give up your seat for good", lambda _: self._resign()),
            Command("say t", "TEXT", "talk to the people where you are", me.say),
            Command("who", "", "list the people here", lambda _: self._who()),
            Command("ignore", "NAME", "hide what someone says", lambda n: me.ignore(n, True)),
            Command("unignore", "NAME", "hear them again", lambda n: me.ignore(n, False)),
            *PastGames(stay.room.database, me.account, self._console).commands,
            Command("code", "CODE", "use an invitation, guest or device code", stay.use_code),
            Command("device", "", "add another device", lambda _: self._device()),
            Command("q quit", "", "leave the room", lambda _: stay.end()),
        ]

    async def _lesson(self) -> None:
        if self._visitor.table:
            raise ValueError("the lesson is given in the lobby")
        await teach(self._visitor.member.name, self._stay.room.config.speed, self._console)

    def _tables(self) -> None:
        for table in self._visitor.tables:
            people = ", ".join(player.name for player in table.people)
            self._say(f"{table.name}: {table_state(table, self._visitor.account)}. {people}.")
        self._say(f"{count(len(self._visitor.tables), 'table')}.")

    def _who(self) -> None:
        for other in self._stay.room.visitors.values():
            self._say(
                f"{other.member.name}: {whereabouts(other, self._visitor) or 'in the lobby'}."
            )

    def _setup(self) -> Setup:
        if self._visitor.table is None:
            raise ValueError("you are not at a table")
        return self._visitor.table.setup

    def _add_bot(self, level: str) -> None:
        setup = self._setup()
        seats = len(setup.players) + 1
        if seats > MAX_PLAYERS:
            raise ValueError(f"a table has at most {MAX_PLAYERS} seats")
        players = fill_seats(setup.players, seats, level and match(level, LEVELS, "bot level"))
        self._visitor.arrange(replace(setup, players=players))

    def _set(self, typed: str) -> None:
        option, _, value = typed.rpartition(" ")
        self._visitor.arrange(self._setup().with_choice(option or value, value))
        self._say(f"Set {option} to {value}.")

    def _resign(self) -> None:
        table = self._visitor.table
        if table is None or not table.seats(self._visitor.account):
            raise ValueError("you have no seat here")
        self._visitor.go_to(None)
        self._visitor.give_up(table)

    def _device(self) -> None:
        self._say(device_instructions(self._visitor.device_code()))
