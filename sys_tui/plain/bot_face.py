"""The face for a visitor's own bot: JSON lines out, and `NUMBER MOVE` lines in.

Out go {"say": TEXT}, {"decision": NUMBER, "seconds": LEFT, "view": VIEW} and {"over": true}. Any
answer but `s` or `c` loses the move to the clock.
"""

import asyncio
import json
from math import inf
from time import monotonic

from sys_tui.engine.card_names import card_words
from sys_tui.engine.view_json import view_to_json
from sys_tui.plain.console import Console
from sys_tui.plain.ears import Ears
from sys_tui.plain.face import until_one_ends
from sys_tui.presenter.pages import LobbyPage, ResultsPage, SetupPage, State, TablePage
from sys_tui.presenter.presenter import Presenter
from sys_tui.table.frame import Frame
from sys_tui.words.narration import narrate
from sys_tui.words.phrases import notes_in_words
from sys_tui.words.results import standings_in_words

LONGEST_SECONDS = 10.0
"""For a move, even at a table that has no clock."""
_COMMANDS = {"s": "stand", "c": "change"}


class BotFace:
    def __init__(self, presenter: Presenter, console: Console) -> None:
        self._presenter, self._console = presenter, console
        self._ears = Ears()
        self._told = self._notes = 0
        self._summary, self._asked = "", 0
        self._clock: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        try:
            await until_one_ends(self._follow(), self._listen(), self._console.gone.wait())
        finally:
            self._set_clock(None)

    async def _listen(self) -> None:
        while (line := await self._console.read()) is not None:
            number, _, move = line.partition(" ")
            if self._asked and number == str(self._asked):
                self._presenter.send(_COMMANDS.get(move, "let_pass"), decision=self._asked)

    async def _follow(self) -> None:
        async for state in self._presenter.states():
            self._pass_on_news(state)
            match state.pages[:1]:
                case [SetupPage(summary=summary)] if summary != self._summary:
                    self._summary = summary
                    self._send(say=f"{summary} Waiting for the game to start.")
                case [TablePage(frame=Frame() as frame, seats=seats)] if seats:
                    self._narrate(frame)
                    self._ask(frame)
                case [ResultsPage(frame=frame)] if frame.view.seat is not None:
                    self._finish(frame)
                    return
                case [LobbyPage()] | []:
                    return

    def _pass_on_news(self, state: State) -> None:
        for said in self._ears.new_in(state):
            if not said.name:
                self._send(say=said.text)

    def _narrate(self, frame: Frame) -> None:
        for line in narrate(frame.view, self._told, (), card_words):
            if line.tone != "rule":
                self._send(say=line.text)
        for text in notes_in_words(frame.notes[self._notes :], frame.view.names):
            self._send(say=text)
        self._told, self._notes = len(frame.view.events), len(frame.notes)

    def _ask(self, frame: Frame) -> None:
        if (frame.decision or 0) == self._asked:
            return
        self._asked = frame.decision or 0
        self._set_clock(frame.decision)
        if frame.decision:
            left = min(LONGEST_SECONDS, frame.deadline - monotonic() if frame.deadline else inf)
            self._send(
                decision=frame.decision, seconds=round(left, 2), view=view_to_json(frame.view)
            )

    def _set_clock(self, decision: int | None) -> None:
        if self._clock:
            self._clock.cancel()
        if decision:
            loop, send = asyncio.get_running_loop(), self._presenter.send
            self._clock = loop.call_later(LONGEST_SECONDS, send, "let_pass", "", decision)

    def _finish(self, frame: Frame) -> None:
        self._narrate(frame)
        self._send(say=standings_in_words(frame.view)[0], over=True)
        for name in ("resign", "yes"):  # or a match would keep its seat
            self._presenter.send(name)

    def _send(self, **message: object) -> None:
        self._console.write(json.dumps(message) + "\n")
