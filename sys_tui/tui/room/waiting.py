"""A table before its game: people gather, and the opener chooses the bots and the rules."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from sys_tui.ai.bots import LEVELS
from sys_tui.engine.rules import MAX_PLAYERS
from sys_tui.room.room_table import RoomTable
from sys_tui.table.setup import fill_seats
from sys_tui.tui.keys import bind
from sys_tui.tui.room.room_page import OPTIONS, TALK, RoomPage
from sys_tui.tui.room.talk import ChatPanel
from sys_tui.tui.room.wording import waiting_for
from sys_tui.tui.screens.rule_fields import rule_fields
from sys_tui.tui.widgets.bars import Caption, TitleBar
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.form import Field, Form
from sys_tui.words.narration import Line


class WaitingScreen(RoomPage):
    DEFAULT_CLASSES = "-column"
    BINDINGS = [
        Binding("enter", "start", show=False),
        Binding("b,B", "add_bot", "Add a bot"),
        TALK,
        OPTIONS,
        bind("help", "Help"),
        bind("leave", "Leave"),
    ]

    def __init__(self, table: RoomTable) -> None:
        super().__init__()
        self._table = table
        self._title = TitleBar()
        self._seats, self._rules = Form("Seats"), Form("Rules")
        self._explanation = Caption()
        self._buttons = Buttons()

    def compose(self) -> ComposeResult:
        yield self._title
        with Container(id="columns"):
            with Container(id="left"):
                yield self._seats
                yield ChatPanel()
            yield self._rules
        yield self._explanation
        yield self._buttons
        yield self.KEY_BAR()

    def room_changed(self) -> None:
        super().room_changed()
        table, opener = self._table, self.visitor.is_opener
        self._title.show(f"table {table.name}", f"Code {table.code}" if table.code else "Public")
        for form, fields in (
            (self._seats, self._seat_fields()),
            (self._rules, rule_fields(table.setup)),
        ):
            form.show(fields if opener else [field.fixed() for field in fields])
        if opener:
            first = [Button("Start", "start"), Button("Add a bot", "add_bot")]
        elif table.seats(self.visitor.account):
            first = [Button("Talk", "app.talk")]
        else:
            first = [Button("Sit down", "sit")]
        self._buttons.show(*first, Button("Leave", "leave"))
        self.refresh_bindings()
        self._explain()

    def _seat_fields(self) -> list[Field]:
        table = self._table
        players, people = table.setup.players, len(table.people)
        counts = {
            str(n): "Bots fill the seats after the people." for n in range(MAX_PLAYERS - people + 1)
        }
        fields = [Field("bots", "Bots", str(len(players) - people), counts)]
        for number, player in enumerate(players):
            role = "opener" if player == table.opener else "person"
            role = "ready" if player.account in table.ready else role
            choices = LEVELS if player.bot else {role: ""}
            fields.append(
                Field(str(number), f"{number + 1:>2} {player.name}", player.bot or role, choices)
            )
        return fields

    def on_menu_highlighted(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    def _explain(self) -> None:
        form = self.focused
        about = form.field.explanation if isinstance(form, Form) and form.fields else ""
        self._explanation.line = (
            Line(about) if about else Line(waiting_for(self.visitor), "heading")
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.visitor.is_opener if action in ("start", "add_bot") else True

    def on_form_changed(self, event: Form.Changed) -> None:
        setup, players = self._table.setup, list(self._table.setup.players)
        if event.key == "bots":
            seats = min(MAX_PLAYERS, len(self._table.people) + int(event.value))
            setup = replace(setup, players=fill_seats(players, seats))
        elif not event.key.isdigit():
            setup = setup.with_choice(event.key, event.value)
        elif (number := int(event.key)) < len(players) and players[number].bot:
            players[number] = replace(players[number], bot=event.value)
            setup = replace(setup, players=tuple(players))
        self.app.attempt(self.visitor.arrange, setup)

    def action_add_bot(self) -> None:
        bots = len(self._table.setup.players) - len(self._table.people)
        self.on_form_changed(Form.Changed("bots", str(bots + 1)))

    def action_start(self) -> None:
        if not self._table.running:
            self.app.attempt(self.visitor.start)

    def action_sit(self) -> None:
        self.app.attempt(self.visitor.sit, self._table)

    def action_help(self) -> None:
        self.app.show_help(self._table.setup.rules)

    def action_leave(self) -> None:
        self.visitor.go_to(None)
