"""What people can do to the table itself, while they play."""

from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import Confirm, read
from sys_tui.presenter.pages import TablePage
from sys_tui.presenter.venue import VenueCommands
from sys_tui.table.live_game import LiveGame
from sys_tui.words.evening import score_in_words


class TableControls(VenueCommands):
    @property
    def game(self) -> LiveGame | None:
        """The one that is running, if this person has a seat at its table."""
        table = self.venue.table
        return table.game if table and table.running and table.seats(self.venue.account) else None

    @property
    def is_opener(self) -> bool:
        return bool(self.venue.table and self.venue.table.opened_by(self.venue.account))

    @command(
        "stop the game and its clock",
        "Pause",
        "p",
        "pause",
        on=(TablePage,),
        in_footer=False,
        once=True,
        when=lambda self: self.game and not self.game.paused and self.is_opener,
        otherwise="only the player who opened a table can pause it, while its game runs",
    )
    def pause(self) -> None:
        assert self.game
        self.game.pause(self.venue.player.name)

    @command(
        "end the pause",
        "End the pause",
        "p",
        "go",
        button=True,
        once=True,
        on=(TablePage,),
        when=lambda self: self.game and self.game.paused,  # the opener may never come back
        otherwise="no game of yours is paused",
    )
    def go(self) -> None:
        assert self.game
        self.game.go_on(self.venue.player.name)

    @command(
        "have bots play this game out at once",
        "End the game",
        words="stop",
        when=lambda self: self.game and not self.game.ended and self.is_opener,
        otherwise="only the player who opened a table can end its game, while it runs",
    )
    def end_game(self) -> None:
        def end() -> None:
            if game and not game.finished:
                game.end(self.venue.player.name)

        game, question = (
            self.game,
            "End this game? Bots play it out at once, and the result counts.",
        )
        Confirm(self.session, question, ("End it", "Play on"), end).open()

    @command(
        "the evening's score",
        "Score",
        words="score",
        when=lambda self: self.venue.table and self.venue.table.evening.played,
        otherwise="there is a score once a table has finished a game",
    )
    def score(self) -> None:
        assert self.venue.table
        read(self.session, "The score", score_in_words(self.venue.table.evening))

    @command(
        "make this the match's last game",
        "End the match",
        words="finish",
        when=lambda self: self.is_opener and self.venue.table.evening.games_left,
        otherwise="only the player who opened a table can end its match, while it has one",
    )
    def end_match(self) -> None:
        def end() -> None:
            assert table
            table.end_match()
            self.venue.announce("This game is the match's last." * table.running)

        table = self.venue.table
        question = "End the match after this game?" if self.game else "End the match now?"
        Confirm(self.session, question, ("End it", "Play on"), end).open()
