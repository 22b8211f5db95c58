"""One game, told a line at a time."""

import asyncio
from collections.abc import Callable
from math import ceil
from time import monotonic

from sys_tui.engine.events import Move
from sys_tui.host.frame import Frame
from sys_tui.host.seat import Seat
from sys_tui.ui.narration import Narrator, card_words, count, narrate, ordinal
from sys_tui.ui.plain.commands import Command
from sys_tui.ui.plain.console import Console
from sys_tui.ui.rulebook import rulebook


class PlainGame:
    def __init__(self, seat: Seat, console: Console) -> None:
        self._seat, self._console = seat, console
        self._frame: Frame | None = None
        self._answered: int | None = None
        self._over = False
        self._news = asyncio.Event()

    @property
    def commands(self) -> list[Command]:
        return [
            Command("s stand", "", "keep your card", lambda _: self._move(Move.STAND)),
            Command("c change", "", "change your card", lambda _: self._move(Move.CHANGE)),
            Command("w where status", "", "where things stand", lambda _: self._where()),
            Command(
                "e end", "", "once you are out, skip to the end", lambda _: self._seat.skip_to_end()
            ),
            Command("rules", "", "the rules in force", lambda _: self._rules()),
        ]

    async def follow(self) -> None:
        """Tell the game until it is over."""
        try:
            async for frame in self._seat.frames():
                self._tell(self._frame, frame)
                self._frame = frame
                self._news.set()
                if frame.finished:
                    return
        finally:
            self._over = True
            self._news.set()

    def go_on(self) -> None:
        self._seat.hurry()

    async def come_to_rest(self) -> None:
        """Wait until the bots have played: until the game is over, or a person is to move."""
        if self._seat.numbers and not self._console.interactive:
            await self._until(
                lambda frame: (
                    self._asked(frame)
                    or (
                        frame.view.turn not in (None, frame.view.seat)
                        and not frame.players[frame.view.turn or 0].bot
                    )
                )
            )

    def _asked(self, frame: Frame) -> bool:
        return frame.decision not in (None, self._answered)

    async def _until(self, wanted: Callable[[Frame], bool]) -> None:
        while not self._over and not (self._frame and wanted(self._frame)):
            self._news.clear()
            await self._news.wait()

    async def _move(self, move: Move) -> None:
        """A script's move waits for its question. A person's must come after they have read it."""
        if self._seat.numbers and not self._console.interactive:
            await self._until(self._asked)
        frame = self._frame
        if frame and frame.decision and self._asked(frame):
            self._answered = frame.decision
            self._seat.submit(move, frame.decision)
        elif not self._over:
            raise ValueError("it is not your move")

    def _tell(self, old: Frame | None, frame: Frame) -> None:
        view, say = frame.view, self._console.say
        if old:
            told = len(old.view.events)
            say(*(note.text for note in frame.notes[len(old.notes) :] if note.after <= told))
        else:
            seats = (f"{p.name} ({p.bot})" if p.bot else p.name for p in frame.players)
            say(f"At the table: {', '.join(seats)}. Type help for the commands.")
            told = 0
        say(*(line.text for line in narrate(view, told, frame.notes, card_words)))
        if frame.decision and not (old and old.decision == frame.decision):
            clock = (
                f" You have {ceil(frame.deadline - monotonic())} seconds." if frame.deadline else ""
            )
            say(f"{Narrator(view, card_words).question()} Type s or c.{clock}")
        if frame.finished:
            ranking = sorted(zip(view.places, view.names, strict=True))
            say(f"Standings: {', '.join(f'{ordinal(place)} {name}' for place, name in ranking)}.")

    def _where(self) -> None:
        if self._frame is None:
            return
        view, say = self._frame.view, self._console.say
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

    def _rules(self) -> None:
        if self._frame:
            self._console.say(*(line.text for line in rulebook(self._frame.view.rules)))
