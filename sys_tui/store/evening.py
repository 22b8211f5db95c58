"""What a table remembers from one game to the next. It is stored with each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

MAX_MATCH = 50


class Score(NamedTuple):
    name: str
    total: int = 0
    points: tuple[int, ...] = ()
    """From each of the table's latest games, oldest first."""
    calls: int = 0
    right_calls: int = 0


class Moment(NamedTuple):
    """The best claim to an award so far."""

    size: int
    when: Sequence[int]
    """The game's number, and the round's."""
    names: Sequence[str]
    cards: Sequence[str]
    """Their codes."""


@dataclass(frozen=True, slots=True)
class Evening:
    length: int = 0
    """The games in the match; 0 if they just play on."""
    match: str | None = None
    """The id that a match's games share."""
    played: int = 0
    scores: Mapping[str, Score] = field(default_factory=dict)
    moments: Mapping[str, Moment] = field(default_factory=dict)
    """By the award's name."""

    @classmethod
    def from_json(cls, found: dict[str, Any]) -> Self:
        scores = {key: Score(*score) for key, score in found["scores"].items()}
        found["scores"] = {key: s._replace(points=tuple(s.points)) for key, s in scores.items()}
        found["moments"] = {award: Moment(*each) for award, each in found["moments"].items()}
        return cls(**found)

    @property
    def games_left(self) -> int:
        """In the match, counting one that is under way."""
        return max(0, self.length - self.played)

    @property
    def is_over(self) -> bool:
        return bool(self.length) and not self.games_left
