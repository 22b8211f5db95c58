"""The ladder: tables to climb, in order."""

from collections.abc import Sequence
from typing import NamedTuple


class Rung(NamedTuple):
    title: str
    preset: str
    opponents: Sequence[str]
    place: int
    """The lowest that climbs it."""


LADDER = (
    Rung("The kitchen table", "classic", ("mabel", "rex"), 1),
    Rung("Sunday at Vera's", "classic", ("mabel", "vera", "otto"), 2),
    Rung("The birthday party", "party", ("rex", "dolly", "hugo", "otto"), 2),
    Rung("The Cuckoo Club", "cuckoo", ("vera", "dolly", "hugo"), 1),
    Rung("Harbour lights", "cornish", ("otto", "ida", "rex", "mabel"), 2),
    Rung("The flying club", "aces-high", ("dolly", "ida", "vera", "hugo"), 2),
    Rung("The back room", "poker-night", ("rex", "ida", "silas", "vera"), 2),
    Rung("A duel at dawn", "le-her", ("ida",), 1),
    Rung("At court", "royal-court", ("ida", "silas", "dolly", "vera", "hugo"), 2),
    Rung("The carnival", "cambio", ("silas", "ida", "otto", "vera", "rex"), 2),
    Rung("The shark tank", "classic", ("shark", "shark", "silas", "shark", "shark"), 1),
)
