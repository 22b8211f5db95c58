"""The coach: a bar for each move, the reasons, and with memory the cards still to come."""

from collections.abc import Iterator

from textual.content import Content
from textual.widgets import Static

from sys_tui.ai.coach import Advice
from sys_tui.ai.round.position import RANKS
from sys_tui.presenter.pages import Coach
from sys_tui.tui.messages import CommandChosen
from sys_tui.words.coaching import percent, reasons, still_to_come
from sys_tui.words.narration import rank_sign

_BAR_LENGTH = 12


class CoachPanel(Static):
    DEFAULT_CLASSES = "panel"

    def show(self, coach: Coach, key: str) -> None:
        advice, title, hint = coach.advice, "Coach", "closes"
        if advice:
            title += ": with memory" if advice.remembers else ": this round"
            hint = "closes" if advice.remembers else "adds memory"
        self.border_title, self.border_subtitle = Content(title), Content(f"{key} {hint}")
        self.update(Content("\n").join(_lines(advice)) if advice else Content(coach.excuse or "…"))

    def on_click(self) -> None:
        self.post_message(CommandChosen("coach"))


def _lines(advice: Advice) -> Iterator[Content]:
    stand, change = advice.odds.stand, advice.odds.change
    yield Content.styled("Your chance of paying", "$muted")
    yield _bar("Stand", stand, stand <= change)
    yield _bar("Change", change, change < stand)
    yield Content(reasons(advice))
    for index, (label, cards) in enumerate(still_to_come(advice) if advice.remembers else ()):
        yield Content.styled(label, "$muted")
        if index == 0:
            yield Content.styled(" ".join(map(rank_sign, RANKS)), "bold $accent")
        yield Content(" ".join(str(cards[r] or "·").rjust(len(rank_sign(r))) for r in RANKS))


def _bar(move: str, risk: float, best: bool) -> Content:
    ink, filled = "bold $success" if best else "$error", round(risk * _BAR_LENGTH)
    return Content.assemble(
        (f"{move:<7}", "bold" * best),
        ("▇" * filled, ink),
        ("·" * (_BAR_LENGTH - filled), "$line"),
        (f"{percent(risk):>5}{' ◄' * best}", ink),
    )
