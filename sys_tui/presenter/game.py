"""A game in progress from one seat, and how it ended."""

from asyncio import Task
from functools import partial
from itertools import count

from sys_tui.engine.events import Move
from sys_tui.engine.rules import Rules
from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import Confirm, read
from sys_tui.presenter.felt import AtFelt
from sys_tui.presenter.pages import ResultsPage, TablePage
from sys_tui.presenter.setup import summary_of
from sys_tui.presenter.venue import AtTable, Venue
from sys_tui.table.frame import Frame
from sys_tui.table.live_game import LiveGame
from sys_tui.table.seat import Seat
from sys_tui.table.table import Table
from sys_tui.words.narration import Line, narrate
from sys_tui.words.prompts import prompt_for, where_things_stand
from sys_tui.words.rulebook import rules_name

_games = count(1)
_move = partial(
    command,
    button=lambda self: not self.waits_to_go_on,
    is_move=True,
    once=True,
    when=lambda self: self.plays,
    otherwise="it is not your move",
    enabled=lambda self: self.frame and self.frame.decision,
)


class Seated(AtFelt):
    """The commands of any live game."""

    seat: Seat
    _hurries = 0
    _frame: Frame | None = None

    def sit(self, game: LiveGame, numbers: tuple[int, ...]) -> None:
        self.seat = Seat(game, numbers, self._forget_frame)
        self._number = next(_games)
        self.coach_allowed = game.setup.allows_coach

    def close(self) -> None:
        super().close()
        self.seat.leave()

    @property
    def frame(self) -> Frame | None:
        self._frame = self._frame or self.seat.frame()
        return self._frame

    @property
    def plays(self) -> bool:
        return bool(self.seat.numbers)

    @property
    def handing_over(self) -> bool:
        return bool(self.frame and self.frame.handover is not None)

    @property
    def waits_to_go_on(self) -> bool:
        """Then that is the only button."""
        return self.handing_over or bool(self.frame and self.frame.can_skip)

    def table_page(self, title: str) -> TablePage:
        frame, numbers = self.frame, self.seat.numbers
        prompt = prompt_for(frame) if frame else Line("")
        return TablePage(
            self._number,
            title,
            frame,
            prompt,
            numbers,
            self.coach_at(frame),
            self.log_toggled,
            self._hurries,
        )

    def play(self, move: Move, decision: int | None) -> None:
        if decision is None:
            raise ValueError("it is not your move")
        self.seat.submit(move, decision)

    @_move("keep your card", label="Stand", keys="stand", words="s stand")
    def stand(self, decision: int | None) -> None:
        self.play(Move.STAND, decision)

    @_move("change your card", label="Change", keys="change", words="c change")
    def change(self, decision: int | None) -> None:
        self.play(Move.CHANGE, decision)

    @command(
        "take the keyboard, and see your card",
        "Show my card",
        "go_on",
        button=True,
        in_footer=False,
        once=True,
        when=lambda self: self.handing_over,
    )
    def show_card(self) -> None:
        self.seat.take_keyboard()

    @command("skip ahead, to your turn or the result", "Go on", "go_on")
    def go_on(self) -> None:
        self._hurries += 1
        self.seat.hurry()

    @command(
        "once you are out, skip to the end",
        "Skip to end",
        "skip_to_end",
        "e end",
        button="Skip to end ({key})",
        in_footer=False,
        when=lambda self: self.frame and self.frame.can_skip,
        otherwise="you can skip to the end once only bots are left",
    )
    def skip_to_end(self) -> None:
        self.seat.skip_to_end()

    @command("where things stand", "Status", words="w where status")
    def where(self) -> None:
        if self.frame:
            read(self.session, "Where things stand", where_things_stand(self.frame))

    def _forget_frame(self) -> None:
        self._frame = None
        self.session.changed()


class Playing(Seated, AtTable):
    def __init__(self, venue: Venue, table: Table) -> None:
        super().__init__(venue, table)
        assert table.game
        self.sit(table.game, table.seat_numbers(venue.account))
        self._title = ", ".join(filter(None, [table.name, rules_name(table.game.setup.rules)]))

    def page(self) -> TablePage:
        watching = self.table.name and not self.seat.numbers
        page = self.table_page("watching " * bool(watching) + self._title)
        saved = not self.table.name and page.frame and not page.frame.unsaved
        return page._replace(is_saved_here=bool(saved))

    @command("leave this game", "Leave", "leave")
    def leave(self) -> None:
        if not self.seat.numbers:
            self.venue.leave_table()
            return
        after = "It is saved: you can resume it later."
        if self.in_room:
            after = "Your seat is kept. If others play on, a bot moves for you."
            after += f" Your code is {self.venue.guest_code}" * bool(self.venue.guest_code)
        elif self.frame and self.frame.unsaved:
            after = "It is not saved."
        question = f"Leave this game? {after}"
        Confirm(self.session, question, ("Leave", "Stay"), self.venue.leave_table).open()


class Results(AtTable):
    def __init__(self, venue: Venue, table: Table, frame: Frame | None) -> None:
        super().__init__(venue, table)
        assert table.game
        assert frame
        self._frame, self._saved = frame, table.game.finished_game()

    @property
    def rules_in_force(self) -> Rules:
        return self.table.setup.rules

    def page(self) -> ResultsPage:
        return ResultsPage(self._frame, summary_of(self.table) if self.table.name else "")

    @command("play another game", "Play again", words="again", button=True, once=True)
    def again(self) -> None:
        self.venue.ask_for_rematch(self.table)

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
