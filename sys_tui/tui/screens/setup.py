"""Who sits where, under which rules: for a local game and for a room's table."""

from textual.app import ComposeResult
from textual.containers import Container

from sys_tui.presenter.pages import SetupPage
from sys_tui.tui.felt.banner import Banner
from sys_tui.tui.screens.base import PageScreen
from sys_tui.tui.widgets.commands import KeyFooter
from sys_tui.tui.widgets.field_list import FieldList
from sys_tui.tui.widgets.text import Sentence, hints
from sys_tui.tui.widgets.title_bar import TitleBar
from sys_tui.words.narration import Line
from sys_tui.words.rulebook import GAME_TITLE

_ON_A_SEAT = ("rename", "move_up", "move_down", "free", "seat_menu")


class SetupScreen(PageScreen[SetupPage]):
    DEFAULT_CLASSES = "-column"
    HAS_CHAT = True

    def can_show(self, page: object) -> bool:
        return isinstance(page, SetupPage) and page.table == self.page.table

    def compose(self) -> ComposeResult:
        page = self.page
        self._seats, self._options = FieldList("Seats"), FieldList("Rules")
        self._hint = Sentence(id="hint")
        if page.table:
            yield TitleBar().show(
                f"table {page.table}", f"Code {page.code}" if page.code else "Public"
            )
        else:
            yield Banner(GAME_TITLE, "Don't be left with the lowest card.")
        with Container(id="columns", classes="-with-chat" * bool(self.chat)):
            yield Container(self._seats, *filter(None, [self.chat]), id="left")
            yield self._options
        yield self._hint
        yield self.buttons
        yield KeyFooter()

    def draw(self, old: SetupPage | None) -> None:
        self._seats.show_fields(self.page.seats)
        self._options.show_fields(self.page.options)
        self._hint.set_class(bool(self.page.problem), "-long")
        self._explain()

    def argument_for(self, command: str) -> str:
        field = self._seats.field
        return field.prefix if field.key and command in _ON_A_SEAT else ""

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    def _explain(self) -> None:
        page, hint = self.page, Line(hints(self).deal, "rule")
        if self.focused is self._seats and self._seats.field.label_command:
            hint = Line(f"{self._seats.explanation} {hints(self).seat}".lstrip())
        elif isinstance(self.focused, FieldList) and self.focused.explanation:
            hint = Line(self.focused.explanation)
        elif page.problem:
            hint = Line(page.problem, "bad")
        elif page.saved_game:
            hint = Line(f"{page.saved_game} Press r to go on with it.", "good")
        elif page.waiting_for:
            hint = Line(page.waiting_for, "heading")
        self._hint.say(hint)
