"""Where the seats of a waiting table lie: as large as the felt allows, and never overlapping."""

from functools import lru_cache
from itertools import combinations
from math import ceil

from textual.geometry import Region, Size

_SEATS = (Size(22, 9), Size(16, 7), Size(16, 5), Size(12, 5), Size(16, 2), Size(12, 2))
"""A name, a card and a role; or with two rows, no card. The first that fits is used."""
_WIDEST = 24


@lru_cache(maxsize=32)
def plan_seats(felt: Size, seats: int) -> tuple[Region, ...]:
    """Clockwise from the bottom. Where no ring fits, they are one line each, in columns."""
    inner = felt.region.shrink((2, 5, 2, 5) if felt.height >= 24 else (1, 2, 1, 2))
    for seat in _SEATS:
        for side, bottom in _ways_to_share(seats - 1):
            ring = _ring(inner, seat, seats - 1 - 2 * side - 2 * bottom, side, bottom)
            if _fits(ring, inner):
                return _widened(ring, inner)
    columns = ceil(seats / max(1, inner.height))
    rows, width = ceil(seats / max(1, columns)), min(_WIDEST + 8, inner.width // max(1, columns))
    x, y = inner.x + (inner.width - width * columns) // 2, inner.y + (inner.height - rows) // 2
    return tuple(Region(x + n // rows * width, y + n % rows, width - 1, 1) for n in range(seats))


def _ways_to_share(others: int) -> list[tuple[int, int]]:
    """Seats down each side, and each side of the viewer, with the most even spread first."""
    ways = [(s, b) for s in range(5) for b in range(4) if 2 * (s + b) <= others]
    return sorted(ways, key=lambda w: (w[0] - others * 0.2) ** 2 + (w[1] - others * 0.1) ** 2)


def _ring(inner: Region, seat: Size, top: int, side: int, bottom: int) -> list[Region]:
    lowest = inner.bottom - seat.height

    def row(seats: int, y: int) -> list[Region]:
        step = max(seat.width, min(seat.width + 6, inner.width // (seats + 2)))
        left = inner.x + (inner.width - step * (seats - 1) - seat.width) // 2
        return [Region(left + step * place, y, *seat) for place in range(seats)]

    ys = [inner.y + round((lowest - inner.y) * (n + 1) / (side + 1)) for n in range(side)]
    left = [Region(inner.x, y, *seat) for y in reversed(ys)]
    right = [Region(inner.right - seat.width, y, *seat) for y in ys]
    near = row(2 * bottom + 1, lowest)
    return [*near[bottom::-1], *left, *row(top, inner.y), *right, *near[:bottom:-1]]


def _fits(ring: list[Region], inner: Region) -> bool:
    is_inside = all(inner.contains_region(seat) for seat in ring)
    return is_inside and not any(a.overlaps(b) for a, b in combinations(ring, 2))


def _widened(ring: list[Region], inner: Region) -> tuple[Region, ...]:
    """Each takes what room there is beside it, for a long name."""
    for _ in range(_WIDEST // 2):
        for place, seat in enumerate(ring):
            wider = seat.grow((0, 1, 0, 1))
            is_free = not any(wider.overlaps(other) for other in ring if other is not seat)
            if is_free and wider.width <= _WIDEST and inner.contains_region(wider):
                ring[place] = wider
    return tuple(ring)
