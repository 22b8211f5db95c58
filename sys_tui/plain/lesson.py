"""The lesson, told a line at a time."""

from sys_tui.engine.events import Move, Settled
from sys_tui.plain.console import Console
from sys_tui.plain.game import PlainGame
from sys_tui.table.frame import Frame
from sys_tui.table.lesson import GRADUATION, Lesson, step_at


class PlainLesson(PlainGame):
    def question(self, frame: Frame) -> str:
        return f"Your turn. {step_at(frame.view).before} Type s or c."

    def submit(self, move: Move, frame: Frame) -> None:
        if move is not step_at(frame.view).move:
            raise ValueError(f"not this time! {step_at(frame.view).before[:-1]}")
        super().submit(move, frame)

    def tell(self, old: Frame | None, frame: Frame) -> None:
        super().tell(old, frame)
        if isinstance(frame.view.events[-1], Settled) and old and old.view != frame.view:
            self.console.say(f"{step_at(frame.view).after} Press Enter to go on.")
            if not self.console.interactive:
                self.go_on()
        elif frame.finished:
            self.console.say(GRADUATION)


async def teach(pupil: str, speed: str, console: Console) -> None:
    lesson = Lesson(pupil, speed)
    lesson.start()
    try:
        await PlainLesson(lesson.sit(0), console).play("leave the lesson")
    finally:
        lesson.close()
