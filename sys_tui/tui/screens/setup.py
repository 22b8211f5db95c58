"""Who sits where, under which rules."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.message import Message

from sys_tui.ai.bots import LEVELS
from sys_tui.engine.names import check_distinct, clean_name
from sys_tui.engine.players import Player
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.saved_game import StoreError
from sys_tui.table.setup import Setup, fill_seats
from sys_tui.tui.keys import bind
from sys_tui.tui.screens.dialogs import Confirm
from sys_tui.tui.screens.page import Page
from sys_tui.tui.screens.rule_fields import rule_fields
from sys_tui.tui.themes import THEMES
from sys_tui.tui.widgets.banner import Banner
from sys_tui.tui.widgets.bars import GAME_TITLE, Caption, KeyBar
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.form import Field, Form
from sys_tui.words.narration import Line

if TYPE_CHECKING:
    from sys_tui.store.db.summaries import GameSummary

_SEAT_COUNTS = {
    str(seats): f"{seats} seats in all. Play passes down this list."
    for seats in range(MIN_PLAYERS, MAX_PLAYERS + 1)
}
_SITTERS = {"person": "A person at this keyboard. Several people take turns at it.", **LEVELS}
_WELCOME = Line("Press Enter to deal. New to the game? The lesson takes two minutes.", "rule")


class SetupScreen(Page):
    DEFAULT_CLASSES = "-column"
    BINDINGS = [
        Binding("enter", "start", "Start", show=False),
        Binding("n,N", "rename", "Rename"),
        Binding("w,W", "save_rules", "Save rules"),
        Binding("r,R", "resume", show=False),
        bind("help", "Help"),
        bind("leave", "Quit"),
    ]

    @dataclass
    class Changed(Message):
        setup: Setup

    class Start(Message):
        pass

    @dataclass
    class Resume(Message):
        game_id: int

    def __init__(self, setup: Setup, database: DatabaseThread) -> None:
        super().__init__()
        self._database = database
        self._unfinished: list[GameSummary] = []
        self._welcome = _WELCOME
        self._buttons = Buttons(*_buttons(can_resume=False))
        self.setup = setup
        self._seats = Form("Seats", id="seats")
        self._rules = Form("Rules", id="rules")
        self._explanation = Caption(_WELCOME)

    def compose(self) -> ComposeResult:
        yield Banner(GAME_TITLE, "Don't be left with the lowest card.")
        with Container(id="forms"):
            yield self._seats
            yield self._rules
        yield self._explanation
        yield self._buttons
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()
        self.call_after_refresh(self._look_for_saved_games)

    @work(exclusive=True)
    async def _look_for_saved_games(self, abandon: int | None = None) -> None:
        try:
            if abandon is not None:
                await self._database.ask(lambda store: store.abandon(abandon))
            self._unfinished = await self._database.ask(lambda store: store.unfinished(room=False))
            self._welcome = _waiting(self._unfinished) if self._unfinished else _WELCOME
        except StoreError as error:
            self._welcome = Line(f"Games are not being saved: {error}.", "bad")
            self.add_class("-warning")
        self._buttons.show(*_buttons(can_resume=bool(self._unfinished)))
        self._explain()

    def on_menu_highlighted(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    def on_form_changed(self, event: Form.Changed) -> None:
        key, value = event.key, event.value
        if key == "theme":
            self.app.choose_theme(value)
        elif key == "players":
            self.setup = replace(self.setup, players=fill_seats(self.setup.players, int(value)))
        elif key.isdigit():
            level = None if value == "person" else value
            self._seat(int(key), replace(self.setup.players[int(key)], bot=level))
        else:
            self.setup = self.setup.with_choice(key, value)
        self._show()

    def on_form_label_clicked(self) -> None:
        self.action_rename()

    def action_rename(self) -> None:
        from sys_tui.tui.screens.ask import Ask

        key = self._seats.field.key
        number = int(key) if key.isdigit() else 0
        player = self.setup.players[number]
        others = [other.name for other in self.setup.players if other is not player]

        def accept(typed: str) -> str:
            name = clean_name(typed)
            check_distinct([*others, name])
            return name

        def rename(name: str | None) -> None:
            if name:
                self._seat(number, replace(player, name=name))
                self._show()

        self.app.push_screen(Ask(f"Who sits in seat {number + 1}?", accept, player.name), rename)

    def action_start(self) -> None:
        self.post_message(self.Start())

    def action_resume(self) -> None:
        if self._unfinished:
            self.post_message(self.Resume(self._unfinished[0].id))

    def action_abandon(self) -> None:
        game = self._unfinished[0]

        def abandon(confirmed: bool | None) -> None:
            if confirmed:
                self._look_for_saved_games(abandon=game.id)

        question = f"Abandon the saved game, in round {game.rounds}? It counts as a loss."
        self.app.push_screen(Confirm(question, "Abandon", "Keep"), abandon)

    def action_save_rules(self) -> None:
        from sys_tui.store.rules_file import save_rules
        from sys_tui.tui.screens.ask import Ask

        def save(typed: str) -> str:
            if not typed.strip():
                raise ValueError("a file needs a name")
            path = Path(os.path.expanduser(typed.strip()))
            save_rules(path, self.setup.rules)
            return str(path)

        def saved(path: str | None) -> None:
            if path:
                self._welcome = Line(f"Saved. Play by them again with --rules {path}", "good")
                self._buttons.focus()
                self._explain()

        self.app.push_screen(Ask("Save these rules in which file?", save, "rules.toml"), saved)

    def action_help(self) -> None:
        self.app.show_help(self.setup.rules)

    def action_leave(self) -> None:
        self.app.exit()

    def _seat(self, number: int, player: Player) -> None:
        players = list(self.setup.players)
        players[number] = player
        self.setup = replace(self.setup, players=tuple(players))

    def _show(self) -> None:
        self.post_message(self.Changed(self.setup))
        players = self.setup.players
        seats = [
            Field(
                str(number),
                f"{number + 1:>2} {player.name}",
                player.bot or "person",
                _SITTERS,
                True,
            )
            for number, player in enumerate(players)
        ]
        self._seats.show([Field("players", "Players", str(len(players)), _SEAT_COUNTS), *seats])
        theme = Field("theme", "Theme", self.app.theme_name, THEMES)
        self._rules.show([*rule_fields(self.setup), theme])
        self._explain()

    def _explain(self) -> None:
        form = self.focused
        self._explanation.line = (
            Line(form.field.explanation) if isinstance(form, Form) else self._welcome
        )


def _buttons(can_resume: bool) -> list[Button]:
    saved = [Button("Resume", "resume"), Button("Abandon", "abandon")] if can_resume else []
    return [
        Button("Start", "start"),
        *saved,
        Button("Lesson", "app.lesson"),
        Button("History", "app.history"),
        Button("Stats", "app.stats"),
    ]


def _waiting(games: list[GameSummary]) -> Line:
    more = f", and {len(games) - 1} more" if len(games) > 1 else ""
    game = f"{len(games[0].players)} seats, round {games[0].rounds}"
    return Line(f"A saved game is waiting ({game}){more}. Press r to go on with it.", "good")
