"""How a game ended, and what it did to the evening's score."""

from asyncio import Task

from sys_tui.engine.players import Player, account_of
from sys_tui.engine.rules import Rules
from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import Confirm, read
from sys_tui.presenter.pages import ResultsPage
from sys_tui.presenter.rivals import Rivals
from sys_tui.presenter.setup import summary_of
from sys_tui.presenter.venue import AtTable, Venue
from sys_tui.store.ladder import LADDER, rung_played
from sys_tui.table.frame import Frame
from sys_tui.table.scoring import score_key
from sys_tui.table.table import Table
from sys_tui.words.evening import progress
from sys_tui.words.narration import listing, narrate


class Results(AtTable):
    def __init__(self, venue: Venue, table: Table, frame: Frame | None) -> None:
        super().__init__(venue, table)
        assert table.game
        assert frame
        self._frame, self._saved = frame, table.game.finished_game()
        moved = table.game.autosave.ratings if table.game.autosave else {}
        self._ratings = tuple(moved.get(account_of(player)) for player in frame.players)
        self._keys = tuple(map(score_key, frame.players))
        self._rung = rung_played(self._saved) if frame.view.seat is not None else None
        self._has_climbed, self._ladder_news = False, ""
        if self._rung is not None:
            rung = LADDER[self._rung]
            self._has_climbed = frame.view.places[frame.view.seat or 0] <= rung.place
            self._ladder_news = f"{'Climbed' if self._has_climbed else 'Not yet'}: {rung.title}."
            self.session.tell(self._ladder_news, on_page=True)

    @property
    def rules_in_force(self) -> Rules:
        return self.table.setup.rules

    def page(self) -> ResultsPage:
        summary = summary_of(self.table) if self.table.name else ""
        evening = self.table.evening
        waiting = [f"Next: {progress(evening, evening.played + 1)}."] * bool(evening.games_left)
        waiting += filter(None, [self._ladder_news])
        if ready := [p.name for p in self.table.people if p.account in self.table.ready]:
            waiting.append(f"{listing(ready)} {'is' if len(ready) == 1 else 'are'} ready.")
        return ResultsPage(
            self._frame, summary, evening, self._keys, self._ratings, " ".join(waiting)
        )

    @command(
        "play the ladder's next table",
        "Next table",
        button=True,
        once=True,
        when=lambda self: self._has_climbed and self._rung + 1 < len(LADDER),
    )
    def next_table(self) -> Task[None]:
        return self.in_background("ladder", Rivals(self.venue).climb(""))

    @command("play another game", "Play again", words="again", button=True, once=True)
    def again(self) -> None:
        def ask() -> None:
            self.venue.ask_for_rematch(self.table)

        gone = [player.name for player in self._frame.players if self._has_left(player)]
        if gone and [player.account for player in self.table.people] == [self.venue.account]:
            news = f"{listing(gone)} {'has' if len(gone) == 1 else 'have'} left."
            self.session.tell(news, on_page=True)
            question = f"{news} Play a rated game against bots?"
            Confirm(self.session, question, ("Play", "Wait"), ask).open()
        else:
            ask()

    @command("grade your decisions", "Review", "r", button=True)
    def review(self) -> Task[None]:
        from sys_tui.presenter.replay import open_review

        return open_review(self.session, self._saved, self._frame.view.seat)

    @command("watch the game again", "Replay", button=True)
    def replay(self) -> None:
        from sys_tui.presenter.replay import open_replay

        open_replay(self.session, self._saved, self._frame.view.seat)

    @command(
        "leave the results",
        lambda self: "Lobby" if self.in_room else "Setup",
        button=True,
    )
    def back(self) -> None:
        self.venue.leave_table()

    @command("read the log", "Log", "log")
    def log(self) -> None:
        read(self.session, "Rules log", narrate(self._frame.view, 0, self._frame.notes))

    @command("leave the program", "Quit", "leave", button=True)
    def leave(self) -> None:
        self.session.end()

    def _has_left(self, player: Player) -> bool:
        return not player.bot and not self.table.seats(player.account)
