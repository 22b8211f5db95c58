"""The game on this machine, as lines of text: setup, a game, and round again."""

import asyncio
from dataclasses import replace

from sys_tui.ai.bots import LEVELS
from sys_tui.engine.names import check_distinct, clean_name
from sys_tui.engine.players import Player
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from sys_tui.engine.spelling import match
from sys_tui.plain.commands import Command, obey, until_one_ends
from sys_tui.plain.game import PlainGame, seating
from sys_tui.plain.lesson import teach
from sys_tui.plain.past_games import PastGames
from sys_tui.plain.stdio import StdioConsole
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.db.summaries import GameSummary, account_of
from sys_tui.store.saved_game import StoreError
from sys_tui.store.settings import remember
from sys_tui.store.text_files import FileProblem
from sys_tui.table.autosave import Autosave
from sys_tui.table.live_game import LiveGame
from sys_tui.table.setup import Setup, fill_seats
from sys_tui.words.rulebook import rulebook, rules_name


class PlainLocal:
    def __init__(self, setup: Setup, database: DatabaseThread, console: StdioConsole) -> None:
        self._setup, self._database, self._console = setup, database, console
        self._say = console.say
        self._enter_starts = True
        """Not just after a game, or an Enter meant to hurry its end would start another."""
        self._done = False

    async def run(self, quick: bool) -> None:
        self._console.open()
        await until_one_ends(self._visit(quick), self._console.gone.wait())

    @property
    def _commands(self) -> list[Command]:
        me = self._setup.host
        return [
            Command("start again", "", "deal a new game", lambda _: self._start()),
            Command("r resume", "", "go on with the saved game", lambda _: self._resume()),
            Command("abandon", "", "give it up, as a loss", lambda _: self._abandon()),
            Command(
                "lesson",
                "",
                "learn the game in two minutes",
                lambda _: teach(me.name, self._setup.speed, self._console),
            ),
            Command("w where status", "", "the seats and the rules", lambda _: self._describe()),
            Command("players", "NUMBER", "set how many seats there are", self._set_players),
            Command("seat", "NUMBER LEVEL", "put a bot, or a person, in a seat", self._set_sitter),
            Command("name", "NUMBER NAME", "rename a seat", self._rename),
            Command("set", "OPTION VALUE", "set a house rule, preset, speed or coach", self._set),
            Command("rules", "", "the rules in force", lambda _: self._rules()),
            *PastGames(self._database, account_of(me), self._console).commands,
            Command("q quit", "", "leave", lambda _: self._quit()),
        ]

    async def _visit(self, quick: bool) -> None:
        scripted = not self._console.interactive
        if quick or (not await self._offer_saved_game() and scripted):
            await self._deal()
        else:
            self._describe()
        while not self._done and (line := await self._console.read()) is not None:
            if scripted and line.casefold() in ("s", "c", "stand", "change"):
                self._console.unread(line)  # the first move of a new game
                line = "start"
            if line or self._enter_starts:
                await obey(self._console, self._commands, line or "start")

    async def _offer_saved_game(self) -> bool:
        try:
            game = await self._saved_game()
        except StoreError as error:
            self._say(f"Games are not being saved: {error}.")
        except ValueError:
            pass
        else:
            about = f"{len(game.players)} seats, round {game.rounds}"
            self._say(f"A saved game is waiting ({about}). Type resume to go on with it.")
            return True
        return False

    async def _saved_game(self) -> GameSummary:
        for game in await self._database.ask(lambda store: store.unfinished(room=False)):
            return game
        raise ValueError("no saved game is waiting")

    def _describe(self) -> None:
        setup, start = self._setup, "Press Enter" if self._enter_starts else "Type start"
        self._say(
            f"Screw Your Neighbor, {rules_name(setup.rules)}: {seating(setup.players)}.",
            f"{start} to deal. Type lesson to learn the game, or help for the commands.",
        )

    async def _start(self) -> None:
        setup = self._setup
        try:
            if self._console.interactive:
                await asyncio.to_thread(remember, **setup.to_remember())
        except FileProblem as error:
            self._say(f"Your settings were not saved. {error}")
        await self._deal()

    async def _deal(self) -> None:
        setup, self._setup = self._setup, self._setup.next_game()
        await self._play(LiveGame(setup, Autosave(self._database, rated=setup.rated)))

    async def _resume(self) -> None:
        try:
            game = await self._saved_game()
            saved = await self._database.ask(lambda store: store.claim(game.id))
        except StoreError as error:
            raise ValueError(error) from None
        self._setup = replace(self._setup, players=saved.players, rules=saved.rules)
        await self._play(LiveGame.resume(saved, self._database, self._setup.speed))

    async def _abandon(self) -> None:
        try:
            game = await self._saved_game()
            await self._database.ask(lambda store: store.abandon(game.id))
        except StoreError as error:
            raise ValueError(error) from None
        self._say("The saved game is abandoned, and counts as a loss.")

    async def _play(self, table: LiveGame) -> None:
        table.start()
        try:
            await PlainGame(table.sit(*table.setup.people), self._console).play("save and leave")
        finally:
            table.close()
            if not table.finished and table.autosave and not table.autosave.problem:
                self._say("The game is saved. Run sys-tui again to resume it.")
        self._enter_starts = False
        self._done = not (table.finished and self._console.interactive)
        if not self._done:
            self._say("Type again, review, or quit.")

    def _set_players(self, typed: str) -> None:
        seats = _number(typed, MIN_PLAYERS, MAX_PLAYERS, "the number of players")
        self._choose(replace(self._setup, players=fill_seats(self._setup.players, seats)))

    def _set_sitter(self, typed: str) -> None:
        player, level = self._seat_in(typed)
        level = match(level, ["person", *LEVELS], "level")
        self._reseat(player, replace(player, bot=None if level == "person" else level))

    def _rename(self, typed: str) -> None:
        player, name = self._seat_in(typed)
        self._reseat(player, replace(player, name=clean_name(name)))

    def _seat_in(self, typed: str) -> tuple[Player, str]:
        number, _, rest = typed.partition(" ")
        players = self._setup.players
        return players[_number(number, 1, len(players), "a seat's number") - 1], rest.strip()

    def _reseat(self, old: Player, new: Player) -> None:
        players = tuple(new if player is old else player for player in self._setup.players)
        check_distinct([player.name for player in players])
        self._choose(replace(self._setup, players=players))

    def _set(self, typed: str) -> None:
        option, _, value = typed.rpartition(" ")
        self._choose(self._setup.with_choice(option or value, value))

    def _choose(self, setup: Setup) -> None:
        self._setup = setup
        self._describe()

    def _rules(self) -> None:
        self._say(*(line.text for line in rulebook(self._setup.rules)))

    def _quit(self) -> None:
        self._done = True


def _number(typed: str, least: int, most: int, what: str) -> int:
    if typed not in map(str, range(least, most + 1)):
        raise ValueError(f"{what} runs from {least} to {most}")
    return int(typed)
