"""A command is declared once, on the method that carries it out.

Keys, buttons, the footer, the palette, help and plain mode's words are all made from it.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

Action = TypeVar("Action", bound=Callable[..., Awaitable[None] | None])


class Command(NamedTuple):
    """One that is open now, as a face sees it."""

    name: str
    label: str
    """For the footer and the palette; empty if it is reached by other means."""
    meaning: str
    keys: tuple[str, ...]
    words: tuple[str, ...]
    argument: str
    button: str
    """The label of its button; empty for none."""
    in_footer: bool
    is_move: bool
    once: bool
    enabled: bool


@dataclass(frozen=True, slots=True)
class Declaration:
    meaning: str
    label: str | Callable[[Any], str] = ""
    keys: str = ""
    """Separated by spaces: keys, or actions that the settings file can rebind."""
    words: str = ""
    """What is typed for it in plain mode, separated by spaces."""
    argument: str = ""
    """What it takes, as help shows it. The method then gets that text."""
    button: bool | str | Callable[[Any], bool] = False
    """Whether it has one, or a label that differs from the command's."""
    on: tuple[type, ...] = (object,)
    """The pages that have its keys and button. Its words and the palette work on any."""
    in_footer: bool = True
    is_move: bool = False
    """The method gets the number of the decision that is being answered."""
    once: bool = False
    """A held key or a double click must not repeat it."""
    when: Callable[[Any], object] | None = None
    otherwise: str = "that cannot be done now"
    enabled: Callable[[Any], object] | None = None
    """While this is false its button is greyed, but stays."""

    def __call__(self, action: Action) -> Action:
        vars(action)["declaration"] = self
        return action

    def offer(self, name: str, owner: object, page: object, keys: Mapping[str, str]) -> Command:
        label = self.label if isinstance(self.label, str) else self.label(owner)
        button = self.button(owner) if callable(self.button) else self.button
        here = isinstance(page, self.on)
        own_keys = ",".join([keys.get(key, key) for key in self.keys.split()]) * here
        return Command(
            name,
            label,
            self.meaning,
            tuple(own_keys.split(",")) if own_keys else (),
            tuple(self.words.split()),
            self.argument,
            (label if button is True else button or "") * here,
            self.in_footer and bool(label and own_keys),
            self.is_move,
            self.once,
            self.enabled is None or bool(self.enabled(owner)),
        )


command = Declaration
"""The decorator."""


def declared_on(kind: type) -> dict[str, Declaration]:
    """A class's own commands, and then those that it inherits."""
    found: dict[str, Declaration] = {}
    for base in kind.__mro__:
        for name, member in vars(base).items():
            if declaration := getattr(member, "declaration", None):
                found.setdefault(name, declaration)
    return found
