"""The coach: its advice and why, a bar for each move, and with memory the cards still to come."""

from collections.abc import Iterator
from itertools import count

from textual import events
from textual.content import Content
from textual.widgets import Static

from sys_tui.ai.coach import Advice
from sys_tui.engine.card_names import rank_sign
from sys_tui.engine.ranks import Ranks
from sys_tui.engine.rules import ranks_of
from sys_tui.presenter.pages import Coach
from sys_tui.tui.fitting import wrap
from sys_tui.tui.messages import CommandChosen
from sys_tui.tui.widgets.text import hints
from sys_tui.words.coaching import advised, percent, reason, still_to_come

_BAR_LENGTH = 12
_WIDTH = 26


class CoachPanel(Static):
    DEFAULT_CLASSES = "panel"

    def show(self, coach: Coach, key: str) -> None:
        advice, title, hint = coach.advice, "Coach", "closes"
        if advice:
            title += ": with memory" if advice.remembers else ": this round"
            hint = "closes" if advice.remembers else "counts cards"
        self.border_title = Content(title)
        self.border_subtitle = Content(hints(self).coach.format(key=key, does=hint))
        self.update(Content("\n").join(_lines(advice)) if advice else Content(coach.excuse or "…"))

    def on_click(self, event: events.Click) -> None:
        self.post_message(CommandChosen("coach", click=event.screen_offset))


def _lines(advice: Advice) -> Iterator[Content]:
    stand, change = advice.odds.stand, advice.odds.change
    yield Content.assemble((advised(advice), "bold $success"), " ", reason(advice))
    yield Content.styled("Your chance of paying", "$muted")
    yield _bar("Stand", stand, stand <= change)
    yield _bar("Change", change, change < stand)
    rows = _rows(ranks_of(advice.view.rules))
    for index, (label, cards) in enumerate(still_to_come(advice) if advice.remembers else ()):
        yield Content.styled(label, "$muted")
        for signs, strengths in rows:
            if index == 0 or len(rows) > 1:
                yield Content.styled(" ".join(signs), "bold $accent")
            counts = zip(signs, strengths, strict=True)
            yield Content(" ".join(str(cards[s] or "·").rjust(len(sign)) for sign, s in counts))


def _rows(ranks: Ranks) -> list[tuple[list[str], list[int]]]:
    """The ranks' signs and strengths, in rows that fit the panel."""
    strength = count(1)
    text = " ".join(rank_sign(rank.card) for rank in ranks.ladder)
    return [(row.split(), [next(strength) for _ in row.split()]) for row in wrap(text, _WIDTH)]


def _bar(move: str, risk: float, best: bool) -> Content:
    ink, filled = "bold $success" if best else "$error", round(risk * _BAR_LENGTH)
    return Content.assemble(
        (f"{move:<7}", "bold" * best),
        ("▇" * filled, ink),
        ("·" * (_BAR_LENGTH - filled), "$line"),
        (f"{percent(risk):>5}{' ◄' * best}", ink),
    )
