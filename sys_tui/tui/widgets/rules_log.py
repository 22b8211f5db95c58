"""Every event of the game as a sentence, with the rule behind it."""

from textual.reactive import var

from sys_tui.table.frame import Frame
from sys_tui.tui.widgets.text_panel import TextPanel
from sys_tui.words.narration import narrate


class RulesLog(TextPanel, can_focus=False):
    frame: var[Frame | None] = var(None)

    def __init__(self) -> None:
        super().__init__("Rules log", follow=True)

    def watch_frame(self, old: Frame | None, new: Frame | None) -> None:
        if new is None:
            return
        told = len(old.view.events) if old else 0
        if old and old.view == new.view.until(told) and old.notes == new.notes:
            self.add(narrate(new.view, told, new.notes))
        else:  # another seat's view, a step back in a replay, or a note
            self.show(narrate(new.view, 0, new.notes))
