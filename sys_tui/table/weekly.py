"""A weekly hour on the clocks of a named place. It is told the time, and never reads it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from functools import cache

from sys_tui.engine.spelling import fold

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
EXAMPLE = "Thursday 19:00 Europe/London"
_TYPED = re.compile(
    r"(?:every )?(?P<day>[a-z]{3,}?)s? (?:at )?(?P<hour>[0-9]{1,2})(?:[:.](?P<minute>[0-9]{2}))?"
    r"(?: ?(?P<half>[ap])m)?(?: (?:in )?(?P<zone>.+))?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Weekly:
    day: int
    """Monday is 0."""
    hour: int
    minute: int
    zone: str

    def __str__(self) -> str:
        return f"{DAYS[self.day]} {self.hour:02}:{self.minute:02} {self.zone}"

    def first_after(self, moment: float) -> float:
        """An hour that the clocks skip comes that much later, and one that they repeat, once."""
        zone = zone_named(self.zone)
        today = datetime.fromtimestamp(moment, zone).date()
        # The latest such day comes first, as skipped clocks may push its hour past midnight.
        first = today - timedelta((today.weekday() - self.day) % 7)
        days = (first + timedelta(weeks=weeks) for weeks in range(3))
        starts = (datetime.combine(day, time(self.hour, self.minute), zone) for day in days)
        return next(start.timestamp() for start in starts if start.timestamp() > moment)


def parse_weekly(typed: str, usual_zone: str) -> Weekly:
    """Raises ValueError with the cause."""
    if not (found := _TYPED.fullmatch(" ".join(typed.replace(",", " ").split()))):
        raise ValueError(f"give a day, a time and a time zone, as in {EXAMPLE}")
    days = [n for n, day in enumerate(DAYS) if day.casefold().startswith(found["day"].casefold())]
    if not days:
        raise ValueError(f"{found['day'][:20]!r} is not a day of the week")
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if minute > 59 or hour not in (range(1, 13) if half else range(24)):
        raise ValueError("a time runs from 00:00 to 23:59, or is written like 7:30pm")
    if half:
        hour = hour % 12 + 12 * (half in "pP")
    return Weekly(days[0], hour, minute, find_zone(found["zone"]) if found["zone"] else usual_zone)


def find_zone(typed: str) -> str:
    """By its whole name, or by its city. EST and the like would not follow the clocks."""
    places = [name for name in sorted(_zones()) if "/" in name and not name.startswith("Etc/")]
    cities = {fold(name.rpartition("/")[2]): name for name in reversed(places)}
    known = cities | {fold(name): name for name in (*places, "UTC")}
    if (wanted := fold(typed[:40])) in known:
        return known[wanted]
    from difflib import get_close_matches

    nearest = [known[each] for each in get_close_matches(wanted, known, n=1, cutoff=0.8)]
    hint = f"Did you mean {nearest[0]}?" if nearest else "Name a large city, as in Europe/London."
    raise ValueError(f"there is no time zone {typed[:40]!r}. {hint}")


def zone_named(name: str) -> tzinfo | None:
    from zoneinfo import ZoneInfo  # here, to be off the start-up path

    return ZoneInfo(name) if name in _zones() else None


def name_of(zone: tzinfo | None) -> str:
    """Empty for a bare offset, which says nothing of when its clocks will change."""
    return str(getattr(zone, "key", ""))


def machines_zone() -> str:
    """Empty if this machine does not say."""
    import warnings

    from tzlocal import get_localzone_name

    with suppress(LookupError, ValueError, OSError), warnings.catch_warnings(action="ignore"):
        if (name := get_localzone_name()) in _zones():
            return name.replace("Etc/UTC", "UTC")
    return ""


@cache
def _zones() -> frozenset[str]:
    """The package's list, so that a name means the same on Windows, which has none of its own."""
    from importlib.resources import files

    return frozenset(files("tzdata").joinpath("zones").read_text("ascii").split())
