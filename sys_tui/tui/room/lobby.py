"""The tables, the people, and the talk between games."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from sys_tui.engine.rules import Rules
from sys_tui.room.room_table import RoomTable
from sys_tui.room.visitor import Visitor
from sys_tui.tui.keys import bind
from sys_tui.tui.room.room_page import OPTIONS, TALK, RoomPage
from sys_tui.tui.room.talk import ChatPanel
from sys_tui.tui.room.wording import table_state, whereabouts
from sys_tui.tui.screens.dialogs import Choose, Confirm
from sys_tui.tui.widgets.bars import Caption, TitleBar
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.listing import LazyRows, Listing, Row
from sys_tui.tui.widgets.menu import Menu
from sys_tui.words.narration import Line, Tone


class LobbyScreen(RoomPage):
    DEFAULT_CLASSES = "-column"
    BINDINGS = [
        Binding("p,P", "quick_play", "Play"),
        Binding("n,N", "new_table", "New"),
        Binding("w,W", "watch", "Watch"),
        Binding("x,X", "give_up", "Give up"),
        Binding("l,L", "people", "Who"),
        TALK,
        OPTIONS,
        bind("help", "Help"),
        bind("leave", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._title = TitleBar()
        self._table_list = Listing("Tables", "No tables yet. Open one!")
        self._people_list = Listing("Here", id="people")
        self._tables: list[RoomTable] = []
        self._people: list[Visitor] = []
        self._table_action: str | None = None

    def compose(self) -> ComposeResult:
        yield self._title
        with Container(id="columns"):
            with Container(id="left"):
                yield self._table_list
                yield ChatPanel()
            yield self._people_list
        guest = "You are a guest. With an ssh key, your name and rating would be kept."
        member = "Choose a table to sit or watch, or press Enter to play the bots."
        yield Caption(Line(guest if self.visitor.guest_code else member, "rule"))
        yield Buttons(
            Button("Quick play", "quick_play"),
            Button("New table", "new_table"),
            Button("Code", "code"),
            Button("Lesson", "app.lesson"),
            Button("History", "app.history"),
            Button("Ratings", "app.stats"),
        )
        yield self.KEY_BAR()

    def room_changed(self) -> None:
        super().room_changed()
        visitor, chosen = self.visitor, self._chosen_table
        self._tables = visitor.tables
        if chosen in self._tables:  # the cursor stays on its table as the list moves
            self._table_list.cursor = self._tables.index(chosen)
        self._table_list.show(LazyRows(self._tables, self._table_row))
        self._people = list(visitor.room.visitors.values())
        self._people_list.title = f"Here: {len(self._people)}"
        self._people_list.show(LazyRows(self._people, self._person_row))
        self._title.show("card room", visitor.member.name)
        self.on_menu_highlighted()

    def _person_row(self, other: Visitor) -> Row:
        tone: Tone = "own" if other is self.visitor else "plain"
        return Row(other.member.name, whereabouts(other, self.visitor), tone)

    def _table_row(self, table: RoomTable) -> Row:
        account = self.visitor.account
        people = ", ".join(player.name for player in table.people)
        label = table.name if people == table.name else f"{table.name} · {people}"
        tone: Tone = "good" if table.seats(account) else "plain" if table.running else "own"
        return Row(label, table_state(table, account), tone)

    @property
    def _chosen_table(self) -> RoomTable | None:
        return self._tables[self._table_list.cursor] if self._tables else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("watch", "give_up"):
            return action == self._table_action
        return self.has_class("-narrow") if action == "people" else True

    def on_menu_highlighted(self) -> None:
        table = self._chosen_table
        seated = table and table.seats(self.visitor.account)
        action = "give_up" if seated else "watch" if table else None
        if action != self._table_action:
            self._table_action = action
            self.refresh_bindings()

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        if event.menu is self._people_list:
            self._offer_to_ignore(self._people[event.menu.cursor])
        elif table := self._chosen_table:
            self.app.attempt(self.visitor.sit, table)

    def _offer_to_ignore(self, other: Visitor) -> None:
        name, ignored = other.member.name, other.account in self.visitor.member.ignored

        def decide(confirmed: bool | None) -> None:
            if confirmed:
                self.app.attempt(self.visitor.ignore, name, not ignored)

        if other is not self.visitor:
            question = f"Hear {name} again?" if ignored else f"Hide all that {name} says?"
            self.app.push_screen(Confirm(question, "Yes", "No"), decide)

    def action_quick_play(self) -> None:
        if self.visitor.table is None:
            self.app.attempt(self.visitor.quick_play)

    def action_new_table(self) -> None:
        from sys_tui.tui.screens.ask import Ask

        def ask_name(access: str | None) -> None:
            def open_table(name: str) -> str:
                self.visitor.open_table(name, private=access != "Anyone")
                return name

            if access in ("Anyone", "By invitation"):
                name = self.visitor.room.tables.free_name(self.visitor.member.name)
                self.app.push_screen(Ask("What is the table called?", open_table, name))

        question = "Who may sit at your table?"
        self.app.push_screen(Choose(question, "Anyone", "By invitation", "Cancel"), ask_name)

    def action_code(self) -> None:
        from sys_tui.tui.screens.ask import Ask

        question = "Type a code: an invitation, a guest's, or one from your other device."
        self.app.push_screen(Ask(question, self.app.use_code))

    def action_watch(self) -> None:
        if table := self._chosen_table:
            self.app.attempt(self.visitor.watch, table.name)

    def action_give_up(self) -> None:
        table = self._chosen_table

        def decide(confirmed: bool | None) -> None:
            if confirmed and table:
                self.visitor.give_up(table)

        self.app.push_screen(Confirm("Give up your seat for good?", "Give up", "Keep"), decide)

    def action_people(self) -> None:
        self.toggle_class("-people-shown")

    def action_help(self) -> None:
        self.app.show_help(Rules())

    def action_leave(self) -> None:
        self.app.exit()
