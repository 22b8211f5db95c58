"""A presenter's state as the page needs it: its buttons, its text field and its title."""

from typing import Any

from sys_tui.presenter.commands import Command
from sys_tui.presenter.pages import AskPage, State, TablePage

_EARLY_LABELS = {"stand": "Keep early", "change": "Swap early"}


def controls(state: State, at_door: bool, table: str) -> dict[str, Any]:
    top, frame = state.pages[-1], None
    for page in state.pages:
        frame = page.frame if isinstance(page, TablePage) else frame
    decision = frame.decision if frame else None
    buttons = [_button(command, decision) for command in state.commands if command.label]
    if frame and frame.early:
        early = (command for command in state.commands if command.is_move)
        buttons += [
            _button(move, frame.early) | {"label": _EARLY_LABELS[move.name], "main": False}
            for move in early
        ]
    field = None
    if isinstance(top, AskPage):
        field = {"command": "answer", "cancel": "back", "submit": "OK", **top._asdict()}
        field |= {"question": "Your name", "submit": "Join", "cancel": ""} if at_door else {}
    elif state.talking:
        field = {"command": "say", "cancel": "hush", "submit": "Send", "question": "Message"}
    return {
        "buttons": [] if field else buttons,
        "field": field,
        "door": at_door,
        "turn": decision,
        "table": table,
    }


def _button(command: Command, decision: int | None) -> dict[str, Any]:
    takes_nothing = not command.argument or command.argument.startswith("[")
    return {
        "command": command.name,
        "label": command.label,
        "main": bool(command.button) and command.name != "coach",
        "enabled": decision is not None if command.is_move else command.enabled,
        "decision": decision if command.is_move else None,
        "word": command.words[0] if command.words and takes_nothing else "",
    }
