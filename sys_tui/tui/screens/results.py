"""How the game ended."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message

from sys_tui.store.saved_game import SavedGame
from sys_tui.table.frame import Frame
from sys_tui.table.replay import Replay
from sys_tui.tui.keys import bind
from sys_tui.tui.screens.dialogs import Reader
from sys_tui.tui.screens.page import Page
from sys_tui.tui.screens.replay import ReplayScreen
from sys_tui.tui.screens.review import ReviewScreen
from sys_tui.tui.widgets.banner import Banner
from sys_tui.tui.widgets.bars import Caption
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.standings import Standings
from sys_tui.words.narration import Line, Narrator, count, narrate, ordinal


class ResultsScreen(Page):
    BACK_TO = "Setup"
    DEFAULT_CLASSES = "-column"
    BINDINGS = [
        Binding("r,R", "review", "Review"),
        bind("log", "Log"),
        bind("help", "Help"),
        bind("leave", "Quit"),
    ]

    class Again(Message):
        pass

    class Back(Message):
        pass

    def __init__(self, frame: Frame, game: SavedGame) -> None:
        super().__init__()
        self._game = game
        self.frame = frame

    def compose(self) -> ComposeResult:
        view = self.frame.view
        headline = f"{Narrator(view).does(view.winners, 'win')} the pot!"
        subline = f"Game over after {count(view.round, 'round')}."
        if view.seat is not None and view.seat not in view.winners:
            subline += f" You came {ordinal(view.places[view.seat])}."
        last_cards = " ".join(str(view.hands[seat]) for seat in view.winners[:3])
        yield Banner(headline, subline, last_cards)
        yield Standings(self.frame)
        yield from self.compose_notices()
        yield Buttons(
            Button("Play again", "again"),
            Button("Review", "review"),
            Button("Replay", "replay"),
            Button(self.BACK_TO, "back"),
            Button("Quit", "leave"),
        )
        yield self.KEY_BAR()

    def compose_notices(self) -> ComposeResult:
        if self.frame.unsaved:
            yield Caption(Line(f"This game was not saved: {self.frame.unsaved}.", "bad"))

    def action_again(self) -> None:
        self.post_message(self.Again())

    def action_replay(self) -> None:
        self.app.push_screen(ReplayScreen(Replay(self._game, self.frame.view.seat)))

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self._game, self.frame.view.seat))

    def action_back(self) -> None:
        self.post_message(self.Back())

    def action_log(self) -> None:
        self.app.push_screen(Reader("Rules log", narrate(self.frame.view, 0, self.frame.notes)))

    def action_help(self) -> None:
        self.app.show_help(self.frame.view.rules)

    def action_leave(self) -> None:
        self.app.exit()
