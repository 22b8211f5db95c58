"""Each decision of a finished game, graded, and a key away from its moment at the table."""

import asyncio

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from sys_tui.ai.review import Decision, Review
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.replay import Replay
from sys_tui.table.reviews import review_seat
from sys_tui.tui.keys import bind
from sys_tui.tui.screens.page import Page
from sys_tui.tui.screens.replay import ReplayScreen
from sys_tui.tui.widgets.bars import Caption, KeyBar, TitleBar
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.listing import Listing, Row
from sys_tui.tui.widgets.text_panel import TextPanel
from sys_tui.words.coaching import GRADE_TONES, percent, played, summary, verdict
from sys_tui.words.narration import Line

_FAIR = Line("Each move is graded on what its round had shown, not on how it ended.", "rule")


class ReviewScreen(Page):
    DEFAULT_CLASSES = "-column"
    BINDINGS = [
        Binding("c,C", "costliest", "Costliest"),
        Binding("v,V", "next_seat", "Next seat"),
        Binding("escape", "leave", show=False),
        bind("leave", "Back"),
    ]

    def __init__(self, game: SavedGame, seat: int | None) -> None:
        super().__init__()
        people = (number for number, player in enumerate(game.players) if not player.bot)
        self._game, self._seat = game, next(people, 0) if seat is None else seat
        self._review = Review((), 0, 0)
        self._title = TitleBar()
        self._summary = TextPanel("Review", id="summary")
        self._summary.can_focus = False
        self._decisions = Listing("Decisions")
        self._explanation = Caption(_FAIR)
        self._buttons = Buttons()

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._summary
        yield self._decisions
        yield self._explanation
        yield self._buttons
        yield KeyBar()

    def on_mount(self) -> None:
        self._load()

    @work(exclusive=True)
    async def _load(self) -> None:
        self._review = review = await asyncio.to_thread(review_seat, self._game, self._seat)
        self._title.show("review", f"as {self._game.players[self._seat].name}")
        self._summary.show(summary(review))
        self._list_decisions()
        costliest = [Button("Costliest moment", "costliest")] if review.costliest else []
        self._buttons.show(*costliest, Button("Back", "leave"))
        self.refresh_bindings()

    def on_resize(self) -> None:
        self._list_decisions()

    def _list_decisions(self) -> None:
        wide = self.size.width >= 60
        self._decisions.caption = "chance of paying" if wide else "risk added"
        self._decisions.show([_row(decision, wide) for decision in self._review.decisions])
        self._explain()

    def on_menu_highlighted(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    def _explain(self) -> None:
        decisions, menu = self._review.decisions, self._decisions
        chosen = decisions and self.focused is menu
        self._explanation.line = verdict(decisions[menu.cursor]) if chosen else _FAIR

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "costliest" or self._review.costliest is not None

    def on_menu_chosen(self) -> None:
        self._visit(self._review.decisions[self._decisions.cursor])

    def action_costliest(self) -> None:
        if decision := self._review.costliest:
            self._visit(decision)

    def _visit(self, decision: Decision) -> None:
        if self.is_active:
            replay = Replay(self._game, decision.view.seat, told=len(decision.view.events))
            self.app.push_screen(ReplayScreen(replay, under_review=True))

    def action_next_seat(self) -> None:
        self._seat = (self._seat + 1) % len(self._game.players)
        self._load()

    def action_leave(self) -> None:
        self.go_back()


def _row(decision: Decision, wide: bool) -> Row:
    odds, tone = decision.odds, GRADE_TONES[decision.grade]
    left = f"{decision.view.round:>2}  {played(decision):<17} {decision.grade}"
    if wide:
        return Row(
            f"Round {left}",
            f"stand {percent(odds.stand):>4}   change {percent(odds.change):>4}",
            tone,
        )
    return Row(left, "" if decision.grade == "best" else f"+{decision.cost:.0%}", tone)
