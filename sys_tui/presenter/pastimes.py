"""What there is besides a game: the lesson, and one's past games.

Their places are imported when they are first opened, to keep them off the start-up path.
"""

from functools import partial

from sys_tui.presenter.commands import command
from sys_tui.presenter.pages import LobbyPage, SetupPage
from sys_tui.presenter.venue import VenueCommands

_button = partial(command, button=lambda self: self.has_time, on=(SetupPage, LobbyPage))


class Pastimes(VenueCommands):
    @property
    def has_time(self) -> bool:
        """Nobody else is waiting, and no game is under way."""
        table = self.venue.table
        return table is None or not (table.name or table.running)

    @_button(
        "learn the game in two minutes",
        label="Lesson",
        words="lesson",
        when=lambda self: self.has_time,
        otherwise="leave this table first",
    )
    def lesson(self) -> None:
        from sys_tui.presenter.lesson import Learning

        self.session.open(Learning(self.session, self.venue.player.name, self.venue.speed))

    @_button("browse finished games", label="History")
    async def history(self) -> None:
        from sys_tui.presenter.past_games import open_history

        await open_history(self.venue)

    @_button(
        "your results",
        label=lambda self: "Ratings" if self.session.policy.in_room else "Stats",
        words="stats",
    )
    async def statistics(self) -> None:
        from sys_tui.presenter.past_games import open_statistics

        await open_statistics(self.venue)

    @command("the leaderboard", words="top")
    async def top(self) -> None:
        from sys_tui.presenter.past_games import list_best

        await list_best(self.venue)

    @command("your latest games", words="history")
    async def latest_games(self) -> None:
        from sys_tui.presenter.past_games import list_latest

        await list_latest(self.venue)

    @command("tell one of them with every card shown", words="replay", argument="[NUMBER]")
    async def replay_latest(self, typed: str) -> None:
        from sys_tui.presenter.past_games import latest_game
        from sys_tui.presenter.replay import open_replay

        open_replay(self.session, *await latest_game(self.venue, typed))

    @command("grade your decisions in one of them", words="review", argument="[NUMBER]")
    async def review_latest(self, typed: str) -> None:
        from sys_tui.presenter.past_games import latest_game
        from sys_tui.presenter.replay import open_review

        await open_review(self.session, *await latest_game(self.venue, typed))
