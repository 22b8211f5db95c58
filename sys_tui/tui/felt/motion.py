"""How the latest event moves the cards, at a moment `progress` from 0 to 1."""

from dataclasses import dataclass, field

from textual.geometry import Offset, Region

from sys_tui.engine import events
from sys_tui.engine.cards import Card
from sys_tui.engine.hindsight import journey, losers
from sys_tui.table.frame import Frame
from sys_tui.tui.felt.layout import Layout
from sys_tui.tui.felt.seats import faces

_LONGEST_MOTION, _LONGEST_TURN = 1.1, 0.6
_MOVING_SHARE, _TURNING_SHARE = 0.65, 0.4
"""Motion takes only part of its beat, so that the table can be seen at rest."""
_JOURNEY_SHARE = 0.6


@dataclass(slots=True)
class Motion:
    lifted: set[int] = field(default_factory=set)
    """Seats whose card is not in its place."""
    flying: list[tuple[Region, Card | None]] = field(default_factory=list)
    turning: dict[int, float] = field(default_factory=dict)
    counters: list[Offset] = field(default_factory=list)
    travelled: float = 1.0
    """The part of its journey that the losing card has gone over again."""


def timing(frame: Frame) -> tuple[float, float]:
    """When in its beat the motion starts, and how long it takes."""
    beat = frame.beat
    if beat.turning is not None:  # it narrows to an edge, and the next beat has its face
        seconds = min(_LONGEST_TURN, beat.seconds * _TURNING_SHARE)
        return beat.seconds - seconds, seconds
    still = events.Asked | events.Stood | events.Stuck | events.Showdown
    if beat.announces_stakes or isinstance(frame.view.events[-1], still):
        return 0, 0
    return 0, min(_LONGEST_MOTION, beat.seconds * _MOVING_SHARE)


def centre(area: Region) -> Offset:
    return Offset(area.x + area.width // 2, area.y + area.height // 2)


def between(start: Offset, end: Offset, progress: float) -> Offset:
    return Offset(*(round(a + (b - a) * progress) for a, b in zip(start, end, strict=True)))


def motion_of(frame: Frame, layout: Layout, progress: float) -> Motion:
    view, motion = frame.view, Motion()
    if frame.beat.announces_stakes:
        motion.lifted = set(view.order)
    if progress >= 1:
        return motion
    if frame.beat.turning is not None:
        if not faces(view)[frame.beat.turning]:
            motion.turning[frame.beat.turning] = progress / 2
        return motion
    cards = [spot.card for spot in layout.spots]
    size = min((area.size for area in cards), key=lambda size: size.area)

    def fly(start: Region, end: Region, part: float, face: Card | None = None) -> None:
        at = between(centre(start), centre(end), part * part * (3 - 2 * part))
        motion.flying.append((Region(at.x - size.width // 2, at.y - size.height // 2, *size), face))

    def one_by_one(seats: tuple[int, ...]) -> list[tuple[int, float]]:
        steps = progress * (len(seats) + 1)
        return [(seat, min(1, max(0, (steps - place) / 2))) for place, seat in enumerate(seats)]

    before = faces(view.until(max(1, len(view.events) - 1)))
    match view.events[-1]:
        case events.Dealt(order=order):
            for seat, part in one_by_one(order):
                if part < 1:
                    motion.lifted.add(seat)
                if 0 < part < 1:
                    fly(layout.deck, cards[seat], part)
        case events.Swapped(seat, other):
            motion.lifted |= {seat, other}
            fly(cards[other], cards[seat], progress, before[other])
            fly(cards[seat], cards[other], progress, before[seat])
        case events.Drew(seat):
            motion.lifted.add(seat)
            if progress < 0.5:
                fly(cards[seat], layout.deck, 2 * progress, before[seat])
            else:
                fly(layout.deck, cards[seat], 2 * progress - 1)
        case events.Refused(seat, card):
            fly(layout.deck, cards[seat], 0.6 - abs(1.2 * progress - 0.6), card)
        case events.Met(seat, holder):
            motion.lifted.add(seat)
            fly(cards[seat], cards[holder], 0.5 - abs(progress - 0.5), before[seat])
            if not before[holder]:
                motion.turning[holder] = min(1, max(0, 2.5 * progress - 0.5))
        case events.Shown(seat) | events.Caught(seat) if not before[seat]:
            motion.turning[seat] = progress
        case events.Settled(paid=paid):
            share = _JOURNEY_SHARE * any(len(journey(view, seat)) > 1 for seat in losers(view))
            motion.travelled = min(1, progress / share) if share else 1
            part = max(0, progress - share) / (1 - share)
            paying = paid if part else ()
            motion.counters = [between(centre(cards[seat]), layout.pot, part) for seat in paying]
        case events.GameOver(winners):
            for seat, lag in ((seat, lag) for seat in winners for lag in (0, 0.15, 0.3, 0.45)):
                if 0 < (part := 1.45 * progress - lag) < 1:
                    motion.counters.append(between(layout.pot, centre(cards[seat]), part))
    return motion
