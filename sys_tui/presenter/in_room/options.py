"""A visitor's preferences, and the way to their name and devices."""

from collections.abc import Callable

from sys_tui.presenter.commands import command
from sys_tui.presenter.pages import OptionsPage
from sys_tui.presenter.session import Place
from sys_tui.presenter.venue import Venue
from sys_tui.words.narration import Line
from sys_tui.words.options import PREFERENCES


class Options(Place):
    def __init__(
        self, venue: Venue, add_device: Callable[[], str], rename: Callable[[], None]
    ) -> None:
        super().__init__(venue.session)
        self._venue, self._add_device, self._rename = venue, add_device, rename
        self._message: Line | None = None

    def page(self) -> OptionsPage:
        # Notices are codes that only a real terminal obeys.
        names = [name for name in PREFERENCES if name != "notices" or not self.session.in_browser]
        fields = map(self._venue.preference_field, names)
        return OptionsPage(tuple(fields), self._message)

    @command("choose a preference", argument="NAME VALUE")
    def prefer(self, typed: str) -> None:
        self._venue.prefer(typed)
        self._message = None

    @command("close the options", "Done", "escape enter q o", button=True)
    def back(self) -> None:
        self.session.close(self)

    @command("add another device", "Add a device", button=True)
    def device(self) -> None:
        self._message = Line(self._add_device(), "good")

    @command("change your name", "Rename", button=True)
    def nick(self) -> None:
        self._rename()
