"""A presenter's state as the page needs it: its buttons, its text field and its title."""

import re
from typing import Any

from sys_tui.presenter.commands import Command
from sys_tui.presenter.pages import AskPage, PuzzlePage, State, TablePage

_HANDIEST = ("talk", "coach", "leave")
_REACTION_KEYS = [(key,) for key in "12345"]
_EARLY_LABELS = {"stand": "Keep early", "change": "Swap early"}


def controls(state: State, at_door: bool, table: str) -> dict[str, Any]:
    top, frame = state.pages[-1], None
    for page in state.pages:
        frame = page.frame if isinstance(page, TablePage | PuzzlePage) else frame
    decision = frame.decision if frame else None
    labelled: dict[str, Command] = {}
    for command in sorted(state.commands, key=_distance_from_thumb):
        labelled.setdefault(command.label, command)
    buttons = [_button(command, decision) for label, command in labelled.items() if label]
    if frame and frame.early:
        early = (command for command in state.commands if command.is_move)
        buttons[:0] = [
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


def _distance_from_thumb(command: Command) -> int:
    if command.button:
        return 0
    if command.name in _HANDIEST or command.keys[:1] in _REACTION_KEYS:
        return 1
    return 2 if command.keys and command.name != "go_on" else 3


def _button(command: Command, decision: int | None) -> dict[str, Any]:
    takes_nothing = not command.argument or command.argument.startswith("[")
    return {
        "command": command.name,
        "label": re.sub(r" \(\w\)$", "", command.label),  # a phone has no such key
        "main": bool(command.button) and command.name != "coach",
        "enabled": decision is not None if command.is_move else command.enabled,
        "decision": decision if command.is_move else None,
        "word": command.words[0] if command.words and takes_nothing else "",
    }
