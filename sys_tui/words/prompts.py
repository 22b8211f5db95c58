"""The one sentence that says where things stand at the table."""

from sys_tui.engine import events
from sys_tui.table.frame import Frame
from sys_tui.words.narration import Line, Narrator


def prompt_for(frame: Frame) -> Line:
    view = frame.view
    narrator = Narrator(view)
    if frame.decision is not None:
        return Line(narrator.question(), "heading")
    if frame.handover is not None:
        return Line(f"{view.names[frame.handover]}, look when you are ready.", "heading")
    if view.turn is not None and view.turn == view.seat:
        return Line(narrator.choice(), "rule")
    if view.turn is not None:
        return Line(f"{view.names[view.turn]} is deciding…", "rule")
    if isinstance(view.events[-1], events.Showdown):
        return Line("Showdown!", "own")
    told = [line for line in narrator.latest() if line.tone != "rule"]
    tone = "plain" if told[0].tone == "heading" else told[0].tone
    return Line(" ".join(line.text for line in told), tone)
