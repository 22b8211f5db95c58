"""The month's table, beside one's own place, the rule and past champions."""

from textual.app import ComposeResult
from textual.containers import Container

from sys_tui.presenter.pages import Page, Row, SeasonPage
from sys_tui.tui.screens.base import PageScreen
from sys_tui.tui.widgets.footer import KeyFooter
from sys_tui.tui.widgets.row_list import RowList
from sys_tui.tui.widgets.text import TextPanel
from sys_tui.tui.widgets.title_bar import TitleBar
from sys_tui.words import season as words


class SeasonScreen(PageScreen[SeasonPage]):
    AUTO_FOCUS = "TextPanel"
    DEFAULT_CLASSES = "-column"

    def can_show(self, page: Page) -> bool:
        return page == self.page

    def compose(self) -> ComposeResult:
        season, is_guest = self.page
        self._table = RowList("The table", id="standings", empty=words.NOBODY)
        yield TitleBar().show(words.season_title(season))
        about = TextPanel("Your season", words.about_season(season, is_guest))
        yield Container(self._table, about, id="columns")
        yield self.buttons
        yield KeyFooter()

    def on_mount(self) -> None:
        season, rows = self.page.season, []
        digits = max((len(str(each.place)) for each in season.listed), default=0)
        for each in season.listed:
            name, figures = f"{each.place:>{digits}}. {each.name}", f"{each.points:>3}"
            if self.has_class("-wide"):
                figures = f"{words.played(each)}  {figures}"
            rows.append(Row(each.account, name, figures, "own" if each == season.own else "plain"))
        self._table.show(rows)
