"""A presenter's state as the page needs it: its buttons, its text field and its title."""

import re
from typing import Any

from sys_tui.presenter.commands import Command
from sys_tui.presenter.pages import AskPage, PuzzlePage, State, TablePage

_HANDIEST = ("talk", "log", "coach")
_REACTION_KEYS = [(key,) for key in "12345"]
_EARLY_LABELS = {"stand": "Keep early", "change": "Swap early"}


def controls(state: State, at_door: bool) -> dict[str, Any]:
    frame = None
    for page in state.pages:
        frame = page.frame if isinstance(page, TablePage | PuzzlePage) else frame
    decision, field = frame.decision if frame else None, _field(state, at_door)
    labelled: dict[str, Command] = {}
    for command in sorted(state.commands, key=_distance_from_thumb):
        if command.label and command.belongs_here and (command.is_move or not field):
            labelled.setdefault(command.label, command)
    buttons = [_button(command, decision) for command in labelled.values()]
    if frame and frame.early:
        place = sum(each["main"] or each["command"] in _HANDIEST[:2] for each in buttons)
        buttons[place:place] = [
            _button(move, frame.early) | {"label": _EARLY_LABELS[move.name], "main": False}
            for move in labelled.values()
            if move.is_move
        ]
    return {"buttons": buttons, "field": field, "door": at_door, "turn": decision}


def _field(state: State, at_door: bool) -> dict[str, Any] | None:
    if isinstance(top := state.pages[-1], AskPage):
        field = {"command": "answer", "cancel": "back", "submit": "OK", **top._asdict()}
        return field | ({"submit": "Join", "cancel": ""} if at_door else {})
    if state.talking:
        return {"command": "say", "cancel": "hush", "submit": "Send", "question": "Message"}
    return None


def _distance_from_thumb(command: Command) -> tuple[int, int]:
    if command.name in _HANDIEST and (command.name == "coach" or not command.button):
        return 1, _HANDIEST.index(command.name)
    if command.button:
        return 0, 0
    if command.keys[:1] in _REACTION_KEYS:
        return 2, 0
    return 3, not command.keys or command.name == "go_on"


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
