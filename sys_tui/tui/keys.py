"""Bindings for the actions that a player can rebind."""

from textual.binding import Binding

from sys_tui.store.keys import DEFAULT_KEYS


def with_capitals(keys: str) -> str:
    names = keys.split(",")
    return ",".join(names + [name.upper() for name in names if len(name) == 1 and name.islower()])


def bind(action: str, label: str, *, show: bool = True) -> Binding:
    return Binding(with_capitals(DEFAULT_KEYS[action]), action, label, show=show, id=action)
