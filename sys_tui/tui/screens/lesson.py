"""The lesson: the real table, with a teacher where the prompt would be."""

from sys_tui.engine.events import Move, Settled
from sys_tui.table.frame import Frame
from sys_tui.table.lesson import GRADUATION, STEPS, Lesson, step_at
from sys_tui.tui.screens.dialogs import Choose
from sys_tui.tui.screens.table import TableScreen
from sys_tui.tui.widgets.buttons import Button
from sys_tui.words.narration import Line


class LessonScreen(TableScreen):
    """It opens over another page, and goes back to it."""

    def __init__(self, pupil: str, speed: str) -> None:
        self._lesson = Lesson(pupil, speed)
        super().__init__(self._lesson.sit(0))
        self._congratulated = False

    def on_mount(self) -> None:
        self.call_after_refresh(self._lesson.start)

    def on_unmount(self) -> None:
        self._lesson.close()

    def show_title(self, frame: Frame) -> None:
        self.title_bar.show("lesson", f"Round {frame.view.round} of {len(STEPS)}")

    def prompt_line(self, frame: Frame) -> Line:
        if frame.decision is not None:
            return Line(f"Your turn. {step_at(frame.view).before}", "heading")
        if _is_reading(frame):
            return Line(step_at(frame.view).after, "good")
        return super().prompt_line(frame)

    def buttons_for(self, frame: Frame) -> list[Button]:
        if _is_reading(frame):
            return [Button("Go on", "go_on")]
        wanted = step_at(frame.view).move.name.capitalize()
        return [each._replace(quiet=each.label != wanted) for each in super().buttons_for(frame)]

    def action_answer(self, code: str, decision: int) -> None:
        if self.frame is None or self.frame.decision != decision:
            return
        step = step_at(self.frame.view)
        if Move(code) is step.move:
            super().action_answer(code, decision)
        else:  # the deals to come are stacked for the other move
            self.prompt.line = Line(f"Your turn. Not this time! {step.before}", "bad")

    def finish(self, frame: Frame) -> None:
        if self._congratulated:
            self.go_back()
            return
        self._congratulated = True
        self.app.push_screen(Choose(GRADUATION, "Done"))

    def action_leave(self) -> None:
        self.go_back()


def _is_reading(frame: Frame) -> bool:
    return isinstance(frame.view.events[-1], Settled)
