"""The month's season."""

from datetime import date
from functools import partial

from sys_tui.engine.players import is_guest
from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import Reading
from sys_tui.presenter.in_room.lobby import RoomCommands
from sys_tui.presenter.pages import LobbyPage, SeasonPage
from sys_tui.store.db.season import read_season


class Seasons(RoomCommands):
    @command(
        "this month's table, and past champions",
        "Season",
        "m",
        "season",
        on=(LobbyPage,),
        in_footer=False,
    )
    async def season(self) -> None:
        account = self.visitor.account
        found = await self.room.database.read(
            partial(read_season, account=account, today=date.today())
        )
        Reading(self.session, SeasonPage(found, is_guest(account))).open()
