"""The rules and settings of a table, which its opener changes and everyone else can read."""

from collections.abc import Callable

from sys_tui.presenter.at_table.gathering import option_fields
from sys_tui.presenter.commands import command
from sys_tui.presenter.pages import OptionsPage
from sys_tui.presenter.session import Place
from sys_tui.presenter.venue import Venue
from sys_tui.table.machine.seats import Arrange


class HouseRules(Place):
    def __init__(self, venue: Venue, set_option: Callable[[str], None]) -> None:
        super().__init__(venue.session)
        self._venue, self._set_option, self.helpers = venue, set_option, venue.rules_keepers

    def page(self) -> OptionsPage:
        fields = option_fields(self._venue.state, self._venue.account)
        return OptionsPage(fields, None, "House rules")

    @command("change a rule or a setting", argument="OPTION VALUE", does=Arrange)
    def set_option(self, typed: str) -> None:
        self._set_option(typed)

    @command("close the house rules", "Done", "escape enter q h", button=True)
    def back(self) -> None:
        self.session.close(self)
