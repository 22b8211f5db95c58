"""The one game loop: it owns the game, runs the bots, stores each move, and sets the pace."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext, suppress
from time import monotonic
from typing import TYPE_CHECKING, Any, Protocol, Self

from sys_tui.ai.bots import Bot, make_bot
from sys_tui.engine.events import Asked, Dealt, Event, Move, Settled
from sys_tui.engine.players import is_bot_file
from sys_tui.engine.record import NEW_GAME, Script, ScriptedGame
from sys_tui.engine.view import View
from sys_tui.store.saved_game import Note, SavedGame
from sys_tui.table.autosave import Autosave
from sys_tui.table.idle_queue import give_way, right_of_way, wait_until_idle
from sys_tui.table.pace import dwell
from sys_tui.table.setup import Setup
from sys_tui.table.turn_clock import TurnClock

if TYPE_CHECKING:
    from sys_tui.ai.bot_process import BotProcess

STAND_IN = "sharp"
MAX_PAUSES = 20
"""Each adds lines to everyone's log, and to the saved game."""
LONGEST_SILENCE = 0.25
"""At `instant`, bots' moves are stored and shown together, unless they take longer than this."""
_OPEN_CARDS = Note(1, "The cards are face up, so this game is not rated.", marks="open")


class Audience(Protocol):
    """What the game needs to know of a seat."""

    numbers: tuple[int, ...]
    hurrying: bool

    def hear(self) -> None: ...


class LiveGame:
    def __init__(
        self, setup: Setup, autosave: Autosave | None = None, script: Script = NEW_GAME
    ) -> None:
        self.setup = setup
        self.autosave = autosave
        self.speed = setup.speed
        self.notes: tuple[Note, ...] = (_OPEN_CARDS,) * setup.open_cards
        self.ended = False
        """The opener has cut the game short, so bots play every seat."""
        self.people = frozenset(setup.people)
        """The seats that a person controls. A bot plays for one who has resigned."""
        self.awaited: int | None = None
        """The person whose decision the game is waiting for."""
        self.told = 0
        """The engine runs ahead to the next decision; seats are told one event at a time."""
        self.dwelling = 0.0
        self.finished = False
        self.failure: Exception | None = None
        self.clock: TurnClock | None = None
        self.on_settled: Callable[[Settled], None] = lambda _: None

        names = [player.name for player in setup.players]
        self._game = ScriptedGame(names, setup.rules, script, setup.seed)
        self._bots: dict[int, Bot] = {}
        self._own_bots: dict[int, BotProcess] = {}
        self._seats: list[Audience] = []
        self._answer: asyncio.Future[Move | None] | None = None
        self._hurried = asyncio.Event()
        self._going = asyncio.Event()
        self._going.set()
        self._task: asyncio.Task[None] | None = None

    @classmethod
    def resume(cls, setup: Setup, autosave: Autosave, saved: SavedGame) -> Self:
        game = cls(setup, autosave, saved.script)
        game.notes, game.told = saved.notes, len(game._game.view(None).events)
        game.people -= {note.resigned for note in saved.notes}
        marks = [note.marks for note in saved.notes]
        if "ended" in marks:
            game.ended, game.speed = True, "instant"
        elif saved.room and marks.count("paused") > marks.count("going") and not game._game.over:
            game._going.clear()
        autosave.counted = game._game.over
        return game

    def use_clock(self, seconds: float) -> None:
        """From now on, nobody can hold up the game. 0 sets no limit for people who are here."""
        self.clock = TurnClock(seconds, lambda: self.answer(None))

    def resign(self, number: int) -> None:
        self.people -= {number}
        name = self.setup.players[number].name
        self._note_and_store(f"{name} has given up, so a bot plays that seat.", resigned=number)
        if self.awaited == number:
            self.answer(None)

    def end(self, name: str) -> None:
        """The result counts, or ending a game would be a way out of losing it."""
        self.ended = True
        self.note(f"{name} ends the game, so bots play it out.", marks="ended")
        self._going.set()
        self.skip_to_end()
        self.answer(None)

    def start(self, on_end: Callable[[], None] = lambda: None) -> None:
        if self.autosave:
            self.autosave.on_change = self._note_saving
        self._task = asyncio.create_task(self._run(on_end), name="table")

    def close(self, forfeit: bool = False) -> None:
        if self._task:
            self._task.cancel()
        self._close_own_bots()
        self.awaited = None
        self._notify()
        self.clock, self.on_settled = None, lambda _: None  # they refer back to this game
        if self.autosave:
            self.autosave.close(forfeit)

    def join(self, seat: Audience) -> None:
        self._seats.append(seat)
        self._notify()

    def leave(self, seat: Audience) -> None:
        if seat in self._seats:
            self._seats.remove(seat)
            self._rest_if_deserted()
            self._notify()

    def view(self, number: int | None) -> View:
        """Open cards are for people: a visitor's bot sees only its own."""
        is_program = number is not None and self.setup.players[number].is_program
        is_open = self.setup.open_cards and not is_program
        seen_from = self._game.face_up if is_open else self._game.view
        return seen_from(number).until(self.told)

    def finished_game(self) -> SavedGame:
        if not self.finished:
            raise ValueError("the cards stay hidden until the game is over")
        return self._as_saved()

    @property
    def present(self) -> set[int]:
        """The seats that someone is at."""
        return {number for seat in self._seats for number in seat.numbers}

    @property
    def resigned(self) -> frozenset[int]:
        return frozenset(note.resigned for note in self.notes if note.resigned is not None)

    @property
    def only_bots_left(self) -> bool:
        public = self.view(None)
        return not public.winners and self.people.isdisjoint(public.seats_in)

    def answer(self, move: Move | None) -> None:
        """None leaves the move to a bot."""
        if self._answer and not self._answer.done():
            self.awaited = None
            self._answer.set_result(move)
            self._notify()

    @property
    def paused(self) -> bool:
        return not self._going.is_set()

    def pause(self, name: str) -> None:
        if sum(note.marks == "paused" for note in self.notes) >= MAX_PAUSES:
            raise ValueError(f"a game can be paused at most {MAX_PAUSES} times")
        self._going.clear()
        self._note_and_store(f"{name} pauses the game.", marks="paused")

    def go_on(self, name: str) -> None:
        self._going.set()
        self._note_and_store(f"{name} ends the pause.", marks="going")

    def skip_to_end(self) -> None:
        self.speed = "instant"
        self._hurried.set()

    def check_hurry(self) -> None:
        if self._all_hurrying():
            self._hurried.set()

    def note(self, text: str, **meaning: Any) -> None:
        """Add a line to everyone's log. `meaning` is the rest of a Note."""
        self.notes += (Note(max(1, self.told), text, **meaning),)
        self._notify()

    def _note_and_store(self, text: str, **meaning: Any) -> None:
        self.note(text, **meaning)
        if self.autosave:
            self.autosave.keep_notes(self.notes)

    def _note_saving(self) -> None:
        problem = self.autosave and self.autosave.problem
        self.note(f"This game is not being saved: {problem}." if problem else "Saving works again.")

    async def _run(self, on_end: Callable[[], None]) -> None:
        try:
            after_person, told_at = False, monotonic()
            while True:
                turn = self._game.turn
                overdue = after_person or monotonic() - told_at > LONGEST_SILENCE
                if overdue or turn is None or self._asks(turn) or self.speed != "instant":
                    with right_of_way() if after_person else nullcontext():
                        await self._save()
                    await self._tell_events()
                    told_at = monotonic()
                if turn is None:
                    break
                after_person = self._asks(turn)
                if overdue and not after_person and self.speed == "instant":
                    self._notify()
                self._game.play(await self._decide(turn))
            if self.autosave:
                await self.autosave.graded()
            await wait_until_idle()  # the results are the dearest screen to build
            self.finished = True
        except Exception as error:
            self.failure = error
        self._close_own_bots()
        self._notify()
        on_end()

    def _asks(self, number: int) -> bool:
        return number in self.people and not self.ended

    async def _decide(self, number: int) -> Move:
        if self._asks(number):
            if move := await self._ask_person(number):
                return move
            if self._asks(number):  # or a bot has just taken over
                name = self.setup.players[number].name
                self.note(f"Time ran out, so a bot moves for {name}.", stand_in=True)
        await give_way()
        view = self._game.view(number)
        bot, move = self.setup.players[number].bot or "", None
        if is_bot_file(bot) and not self.ended:
            move = await self._ask_own_bot(number, bot, view)
        return move or await asyncio.to_thread(self._think, number, view)

    async def _ask_own_bot(self, number: int, bot: str, view: View) -> Move | None:
        from sys_tui.ai.bot_process import BotFault, BotProcess

        try:
            process = self._own_bots.setdefault(number, BotProcess(bot))
            return await asyncio.to_thread(process.decide, view)
        except BotFault as fault:
            await self._save()
            await self._tell_events()  # so that the note falls in its place
            self.note(f"{view.names[number]} loses this move to the clock: {fault}.", stand_in=True)
            return None

    def _think(self, number: int, view: View) -> Move:
        """Runs on a thread. Bots are made here too, since the best are slow to import."""
        bots = self._bots
        if number not in bots:
            level, seed = self.setup.players[number].bot or STAND_IN, self.setup.seed
            level = STAND_IN if is_bot_file(level) else level
            bots[number] = make_bot(level, None if seed is None else seed + number + 1)
        return bots[number].decide(view)

    async def _ask_person(self, number: int) -> Move | None:
        self._stop_hurrying()
        self.awaited = number
        self._answer = asyncio.get_running_loop().create_future()
        self._rest_if_deserted()
        self._notify()
        return await self._answer

    def _close_own_bots(self) -> None:
        while self._own_bots:
            self._own_bots.popitem()[1].close()

    def _rest_if_deserted(self) -> None:
        """The table may wait a long time, and a new bot can start from any view."""
        if not self._seats:
            self._bots = {}

    async def _save(self) -> None:
        if self.autosave:
            await self.autosave.keep(self._as_saved(), self._game.over)

    def _as_saved(self) -> SavedGame:
        setup, script = self.setup, self._game.script
        return SavedGame(
            setup.players, setup.rules, script, setup.speed, setup.seed, setup.rated, self.notes
        )

    async def _tell_events(self) -> None:
        for event in self._game.view(None).events[self.told :]:
            await self._going.wait()
            self.told += 1
            if isinstance(event, Settled):
                self.on_settled(event)
            if isinstance(event, Dealt | Settled):
                self._stop_hurrying()
            await self._linger(event)

    async def _linger(self, event: Event) -> None:
        seconds = dwell(event, self.speed)
        if seconds and not isinstance(event, Asked) and not self._all_hurrying():
            await self._dwell(seconds)

    async def _dwell(self, seconds: float, until_hurried: bool = False) -> None:
        self.dwelling = seconds
        self._hurried.clear()
        self._notify()
        with suppress(TimeoutError):
            async with asyncio.timeout(None if until_hurried else seconds):
                await self._hurried.wait()
        if not self._hurried.is_set():
            await wait_until_idle()
        self.dwelling = 0.0

    def _all_hurrying(self) -> bool:
        playing = [seat for seat in self._seats if seat.numbers]
        return bool(playing) and all(seat.hurrying for seat in playing)

    def _stop_hurrying(self) -> None:
        for seat in self._seats:
            seat.hurrying = False

    def _notify(self) -> None:
        if self.clock:
            self.clock.wind(None if self.paused else self.awaited, self.present)
        if self.told or self.failure:
            for seat in self._seats:
                seat.hear()
