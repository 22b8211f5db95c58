"""A view as JSON, for a bot in another process. It holds what the view does, and no more."""

from dataclasses import fields
from typing import Any

from sys_tui.engine import events
from sys_tui.engine.cards import Card, parse_card
from sys_tui.engine.rules import Rules, options_of
from sys_tui.engine.view import View

_KINDS = {
    name: kind
    for name, kind in vars(events).items()
    if isinstance(kind, type) and issubclass(kind, events.Event)
}


def view_to_json(view: View) -> dict[str, Any]:
    history = [
        [type(event).__name__, *(_plain(getattr(event, each.name)) for each in fields(event))]
        for event in view.events
    ]
    return {
        "seat": view.seat,
        "names": view.names,
        "rules": options_of(view.rules),
        "history": history,
    }


def view_from_json(found: dict[str, Any]) -> View:
    history = tuple(_KINDS[kind](*map(_typed, values)) for kind, *values in found["history"])
    return View(found["seat"], tuple(found["names"]), Rules(**found["rules"]), history)


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return {"card": value.code}
    if isinstance(value, events.Verdict):
        return {"verdict": value.name}
    return [*map(_plain, value)] if isinstance(value, tuple) else value


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        return parse_card(value["card"]) if "card" in value else events.Verdict[value["verdict"]]
    return tuple(map(_typed, value)) if isinstance(value, list) else value
