"""One game, told a line at a time."""

import asyncio
from collections.abc import Callable, Iterable
from math import ceil
from time import monotonic

from sys_tui.engine.events import Move
from sys_tui.engine.players import Player
from sys_tui.plain.commands import Command, obey, until_one_ends
from sys_tui.plain.console import Console
from sys_tui.table.frame import Frame
from sys_tui.table.seat import Seat
from sys_tui.words.coaching import advice_in_words
from sys_tui.words.narration import Narrator, card_words, count, narrate, ordinal
from sys_tui.words.rulebook import rulebook

_SCREENFUL = 100


def seating(players: Iterable[Player]) -> str:
    return ", ".join(f"{p.name} ({p.bot})" if p.bot else p.name for p in players)


class PlainGame:
    def __init__(self, seat: Seat, console: Console) -> None:
        self._seat, self.console = seat, console
        self._frame: Frame | None = None
        self._answered: int | None = None
        self._coached: int | None = None
        self._card_on_screen = False
        self._over = False
        self._news = asyncio.Event()

    @property
    def commands(self) -> list[Command]:
        return [
            Command("s stand", "", "keep your card", lambda _: self._move(Move.STAND)),
            Command("c change", "", "change your card", lambda _: self._move(Move.CHANGE)),
            Command("h coach", "", "your odds; again adds memory", lambda _: self._coach()),
            Command("w where status", "", "where things stand", lambda _: self._where()),
            Command(
                "e end", "", "once you are out, skip to the end", lambda _: self._seat.skip_to_end()
            ),
            Command("rules", "", "the rules in force", lambda _: self._rules()),
        ]

    async def play(self, leaving: str) -> None:
        """Take over the console, until the game or the input ends or the player leaves."""
        left = asyncio.Event()
        commands = [*self.commands, Command("q quit", "", leaving, lambda _: left.set())]

        async def listen() -> None:
            while not left.is_set() and (line := await self.console.read()) is not None:
                if line:
                    await obey(self.console, commands, line)
                else:
                    self.go_on()
            if not left.is_set():
                await self.come_to_rest()

        await until_one_ends(self.follow(), listen())

    async def follow(self) -> None:
        """Tell the game until it is over."""
        try:
            async for frame in self._seat.frames():
                self.tell(self._frame, frame)
                self._frame = frame
                self._news.set()
                if frame.finished:
                    return
        finally:
            self._over = True
            self._news.set()

    def go_on(self) -> None:
        if self._frame is None or self._frame.handover is None:
            self._seat.hurry()
        elif self._card_on_screen:
            self._card_on_screen = False
            self.console.say(*[""] * _SCREENFUL)
            self._hand_over(self._frame)
        else:
            self._seat.take_keyboard()

    async def come_to_rest(self) -> None:
        """Wait until the bots have played: until the game is over, or a person is to move."""

        def at_rest(frame: Frame) -> bool:
            turn = frame.view.turn
            if turn in self._seat.numbers:
                return self._asked(frame)
            return turn is not None and not frame.players[turn].bot

        if self._seat.numbers and not self.console.interactive:
            await self._until(at_rest)

    def question(self, frame: Frame) -> str:
        clock = f" You have {ceil(frame.deadline - monotonic())} seconds." if frame.deadline else ""
        return f"{Narrator(frame.view, card_words).question()} Type s or c.{clock}"

    def submit(self, move: Move, frame: Frame) -> None:
        assert frame.decision
        self._answered = frame.decision
        self._seat.submit(move, frame.decision)

    def _asked(self, frame: Frame) -> bool:
        return frame.decision not in (None, self._answered)

    async def _until(self, wanted: Callable[[Frame], bool]) -> None:
        while not self._over and not (self._frame and wanted(self._frame)):
            self._news.clear()
            await self._news.wait()

    async def _open_question(self) -> Frame | None:
        """A script waits for its question. A person's answer must come after they have read it."""
        if self._seat.numbers and not self.console.interactive:
            await self._until(self._asked)
        if self._frame and self._asked(self._frame):
            return self._frame
        if not self._over:
            raise ValueError("it is not your move")
        return None

    async def _move(self, move: Move) -> None:
        if frame := await self._open_question():
            self.submit(move, frame)

    async def _coach(self) -> None:
        if frame := await self._open_question():
            remembers = self._coached == frame.decision
            self._coached = None if remembers else frame.decision
            self.console.say(*advice_in_words(await self._seat.advice(remembers)))

    def tell(self, old: Frame | None, frame: Frame) -> None:
        view, say = frame.view, self.console.say
        if old:
            told = len(old.view.events)
            say(*(note.text for note in frame.notes[len(old.notes) :] if note.after <= told))
        else:
            say(f"At the table: {seating(frame.players)}. Type help for the commands.")
            told = 0
        say(*(line.text for line in narrate(view, told, frame.notes, card_words)))
        if frame.decision and not (old and old.decision == frame.decision):
            say(self.question(frame))
            self._card_on_screen = True
        if frame.handover is not None and not (old and old.handover == frame.handover):
            self._hand_over(frame)
        if frame.finished:
            ranking = sorted(zip(view.places, view.names, strict=True))
            say(f"Standings: {', '.join(f'{ordinal(place)} {name}' for place, name in ranking)}.")

    def _hand_over(self, frame: Frame) -> None:
        name = frame.view.names[frame.handover or 0]
        if not self.console.interactive:
            self.console.say(f"{name} takes the keyboard.")
            self._seat.take_keyboard()
        elif self._card_on_screen:
            self.console.say(f"{name} is next. Press Enter to scroll the last card out of sight.")
        else:
            self.console.say(f"Pass the keyboard to {name}, who presses Enter to see their card.")

    async def _where(self) -> None:
        await self.come_to_rest()
        if self._frame is None:
            return
        view, say = self._frame.view, self.console.say
        narrator = Narrator(view, card_words)
        say(
            f"Round {view.round}. {narrator.does([view.dealer], 'deal')}. The pot holds {view.pot}."
        )
        for seat in view.order:
            counters = count(view.counters[seat], "counter")
            king = ", and a king face up" * (seat in view.kings)
            say(f"{narrator.does([seat], 'have', 'has')} {counters}{king}.")
        if self._asked(self._frame):
            say(narrator.question())
        elif view.card:
            say(f"You hold the {card_words(view.card)}.")
        if view.turn not in (None, view.seat):
            say(f"Waiting for {view.names[view.turn or 0]}.")

    async def _rules(self) -> None:
        await self._until(lambda _: True)
        if self._frame:
            self.console.say(*(line.text for line in rulebook(self._frame.view.rules)))
