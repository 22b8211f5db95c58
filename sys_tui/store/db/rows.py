"""Typed values as the JSON in a column."""

import json
from typing import Any, TypeVar

import msgspec

from sys_tui.store.db.faults import decoding

T = TypeVar("T")


def to_json(value: Any) -> str:
    # msgspec's own encoder refuses the lone surrogates that the path of a bot's file may hold.
    return json.dumps(msgspec.to_builtins(value))


def from_json(text: str, kind: type[T]) -> T:
    """A field added to a class needs no migration: older rows lack it, and get its default."""
    with decoding():
        return msgspec.convert(json.loads(text), kind, str_keys=True)
