"""Frozen dataclasses that are cheap to build, since a game builds hundreds."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """`dataclass(frozen=True, slots=True)`, for a class whose fields have no defaults.

    The standard `__init__` looks every field up by name to get past the freeze. This one is
    generated in the same way, but writes straight to the slots, which is a good deal quicker.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` spends a long time making one up
    made: Any = dataclass(frozen=True, slots=True, init=False)(cls)
    names = [each.name for each in fields(made)]
    scope = {f"set_{name}": getattr(made, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names) or "pass"
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    made.__init__ = scope["__init__"]
    return cast(type[T], made)
