"""Who sits where, under which rules."""

from dataclasses import dataclass, replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.message import Message

from sys_tui.ai.bots import LEVELS
from sys_tui.engine.names import check_distinct, clean_name
from sys_tui.engine.players import Player
from sys_tui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from sys_tui.host.setup import Setup, fill_seats
from sys_tui.ui.keys import bind
from sys_tui.ui.narration import Line
from sys_tui.ui.screens.page import Page
from sys_tui.ui.screens.rule_fields import rule_fields, with_rule
from sys_tui.ui.themes import THEMES
from sys_tui.ui.widgets.banner import Banner
from sys_tui.ui.widgets.bars import GAME_TITLE, Caption, KeyBar
from sys_tui.ui.widgets.buttons import Button, Buttons
from sys_tui.ui.widgets.form import Field, Form

_SEAT_COUNTS = {
    str(seats): f"{seats} seats in all. Play passes down this list."
    for seats in range(MIN_PLAYERS, MAX_PLAYERS + 1)
}
_SITTERS = {"person": "A person at this keyboard. Several people take turns at it.", **LEVELS}
_WELCOME = Line("Press Enter to deal, or choose with the arrow keys or the mouse.", "rule")


class SetupScreen(Page):
    DEFAULT_CLASSES = "-column"
    BINDINGS = [
        Binding("enter", "start", "Start", show=False),
        Binding("n,N", "rename", "Rename"),
        bind("help", "Help"),
        bind("leave", "Quit"),
    ]

    @dataclass
    class Start(Message):
        setup: Setup

    def __init__(self, setup: Setup) -> None:
        super().__init__()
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
        yield Buttons(Button("Start", "start"))
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()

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
            self.setup = with_rule(self.setup, key, value)
        self._show()

    def on_form_label_clicked(self) -> None:
        self.action_rename()

    def action_rename(self) -> None:
        from sys_tui.ui.screens.ask import Ask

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
        self.post_message(self.Start(self.setup))

    def action_help(self) -> None:
        self.app.show_help(self.setup.rules)

    def action_leave(self) -> None:
        self.app.exit()

    def _seat(self, number: int, player: Player) -> None:
        players = list(self.setup.players)
        players[number] = player
        self.setup = replace(self.setup, players=tuple(players))

    def _show(self) -> None:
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
            Line(form.field.explanation) if isinstance(form, Form) else _WELCOME
        )
