"""One visitor's app. It shows whichever page their place in the room calls for."""

from collections.abc import Callable
from typing import ParamSpec

from textual import events, work

from sys_tui.room.room_table import RoomTable
from sys_tui.room.visitor import Visitor
from sys_tui.table.game_lists import StoredGames
from sys_tui.table.live_game import LiveGame
from sys_tui.table.seat import Seat
from sys_tui.terminal.abilities import Abilities
from sys_tui.terminal.link import Link
from sys_tui.tui.base_app import BaseApp
from sys_tui.tui.room.game_screens import RoomResultsScreen, RoomTableScreen
from sys_tui.tui.room.lobby import LobbyScreen
from sys_tui.tui.room.options import OptionsDialog
from sys_tui.tui.room.preferences import preference, preferred_abilities
from sys_tui.tui.room.room_page import RoomPage
from sys_tui.tui.room.stay import Stay
from sys_tui.tui.room.talk import TalkBar, edited
from sys_tui.tui.room.waiting import WaitingScreen
from sys_tui.tui.room.wording import NAME_QUESTION
from sys_tui.tui.screens.ask import Ask
from sys_tui.tui.screens.history import HistoryScreen
from sys_tui.tui.screens.stats import StatsScreen
from sys_tui.tui.screens.table import TableScreen
from sys_tui.words.narration import sentence

Arguments = ParamSpec("Arguments")


class RoomApp(BaseApp):
    MORE_KEYS = (("t", "Talk; /ignore NAME hides someone"), ("o", "Theme, colours and the bell"))

    def __init__(self, stay: Stay, link: Link | None, abilities: Abilities) -> None:
        chosen = stay.visitor.member.preferences if stay.visitor else {}
        super().__init__(link, preferred_abilities(chosen, abilities), preference(chosen, "theme"))
        self._stay = stay
        self._detected = abilities
        self._page: RoomPage | None = None
        self._page_shows: tuple[RoomTable | None, LiveGame | None] | None = None
        self._seat: Seat | None = None
        self.draft: str | None = None
        """The message being typed. It outlives a change of page, so no letter becomes a move."""

    @property
    def visitor(self) -> Visitor:
        assert self._stay.visitor
        return self._stay.visitor

    def on_mount(self) -> None:
        if self._stay.visitor:
            self._follow_visitor()
        else:
            self._wait_at_door()

    @work(exclusive=True)
    async def _wait_at_door(self) -> None:
        def enter(typed: str) -> str:
            self._stay.enter(typed)
            return typed

        question = Ask(NAME_QUESTION, enter, problem=self._stay.problem)
        self.push_screen(question, lambda _: self._come_in())
        await self._stay.room.closed.wait()
        self.exit()

    def _come_in(self) -> None:
        if self._stay.visitor is None or self._stay.turned_away:
            self.exit()
        else:
            self._apply_preferences()
            self._page_shows = None
            self._follow_visitor()

    @work(exclusive=True)
    async def _follow_visitor(self) -> None:
        async for _ in self.visitor.changes():
            self.call_next(self._catch_up)

    def _catch_up(self) -> None:
        visitor = self.visitor
        if visitor.farewell is not None:
            self.exit()
            return
        table = visitor.table
        game = table.game if table else None
        if table and not table.running:
            # A finished game stays on the screen of those who saw it, until they ask for another.
            lingering = self._page_shows == (table, game) and visitor.account not in table.ready
            game = game if lingering else None
        if self._page_shows != (table, game):
            self._page_shows = table, game
            self._leave_seat()
            if table and game:
                self._seat = game.sit(*table.seat_numbers(visitor.account))
                self._show(RoomTableScreen(self._seat, table.name))
            else:
                self._show(WaitingScreen(table) if table else LobbyScreen())
        elif self._page and self._page.is_mounted:
            self._page.room_changed()

    def on_unmount(self) -> None:
        self._leave_seat()

    def _leave_seat(self) -> None:
        """The screen leaves it too, but only if it lived long enough to be mounted."""
        if self._seat:
            self._seat.leave()
            self._seat = None

    def _show(self, page: RoomPage) -> None:
        self._page = page
        self.go(page)

    def attempt(
        self, action: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        """Do something in the room, or say why it cannot be done."""
        try:
            action(*args, **kwargs)
        except ValueError as error:
            self.report(error)

    def use_code(self, typed: str) -> str:
        before = self.visitor
        self._stay.use_code(typed)
        if self.visitor is not before:
            self._come_in()
        return typed

    def on_table_screen_finished(self, event: TableScreen.Finished) -> None:
        if isinstance(self._page, RoomTableScreen) and self._page.frame is event.frame:
            self._show(RoomResultsScreen(event.frame, event.game))

    def on_table_screen_left(self) -> None:
        self.visitor.go_to(None)

    def on_results_screen_again(self) -> None:
        self.attempt(self.visitor.rematch)

    def on_results_screen_back(self) -> None:
        self.visitor.go_to(None)

    def action_history(self) -> None:
        account = self.visitor.account
        self.push_screen(HistoryScreen(StoredGames(self._stay.room.database, account), account))

    def action_lesson(self) -> None:
        self.start_lesson(self.visitor.member.name, self._stay.room.config.speed)

    def action_stats(self) -> None:
        self.push_screen(StatsScreen(self._stay.room.database, "room:", self.visitor.account))

    def action_options(self) -> None:
        self.push_screen(OptionsDialog(self.visitor, self._apply_preferences))

    def _apply_preferences(self) -> None:
        chosen = self.visitor.member.preferences
        self.abilities = preferred_abilities(chosen, self._detected)
        self.choose_theme(preference(chosen, "theme"))
        self.repaint_terminal()

    async def on_event(self, event: events.Event) -> None:
        """Typing is taken here, before any binding can see it."""
        if (
            isinstance(event, events.Key | events.Paste)
            and not event.is_forwarded
            and self.screen is self._page
        ):
            key = event.key if isinstance(event, events.Key) else ""
            if self.draft is not None and key != "ctrl+c":
                self._type(event, key, self.draft)
                return
            if key in ("t", "T"):
                self.action_talk()
                return
        await super().on_event(event)

    def _type(self, event: events.Key | events.Paste, key: str, draft: str) -> None:
        if key == "enter":
            self.guard.note("go_on")
            try:
                self.visitor.say(draft)
            except ValueError as error:  # the draft stays, to be sent again
                self.visitor.tell(sentence(str(error)))
                return
        self._set_draft(None if key in ("enter", "escape") else edited(draft, event))

    def action_talk(self) -> None:
        self._set_draft(self.draft or "")

    def action_hush(self) -> None:
        self._set_draft(None)

    def _set_draft(self, draft: str | None) -> None:
        self.draft = draft
        if self._page:
            for bar in self._page.query(TalkBar):
                bar.redraw()
