"""The time zone that a page says it is in."""

import re
from contextlib import suppress
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_NAME = re.compile(r"[A-Za-z][\w+-]{0,30}(/[\w+-]{1,30}){0,2}", re.ASCII)


def time_zone(name: str, minutes_ahead: str) -> tzinfo | None:
    """The offset serves where the host lacks that name, as Windows lacks them all."""
    with suppress(KeyError, ValueError, OSError):
        if _NAME.fullmatch(name):
            return ZoneInfo(name)
    with suppress(ValueError, OverflowError):
        return timezone(timedelta(minutes=int(minutes_ahead)))
    return None
