"""What a terminal can show, judged from its own environment."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Colors = Literal["true", "256", "16", "none"]

_HARDWARE_TERMINALS = ("vt52", "vt100", "vt102", "vt220", "vt320", "dumb")
_TRUE_COLOR_TERMINALS = ("direct", "truecolor", "kitty", "ghostty", "alacritty", "wezterm", "foot")


@dataclass(frozen=True, slots=True)
class Abilities:
    colors: Colors = "true"
    ascii: bool = False


def detect(environment: Mapping[str, str]) -> Abilities:
    term = environment.get("TERM", "").lower()
    hardware = term.startswith(_HARDWARE_TERMINALS)
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    # Many ssh clients send no locale at all, and nearly all of those speak UTF-8.
    narrow_locale = bool(locale) and "utf8" not in locale.lower().replace("-", "")

    colors: Colors = "16"
    if environment.get("NO_COLOR") or hardware:
        colors = "none"
    elif environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or any(
        name in term for name in _TRUE_COLOR_TERMINALS
    ):
        colors = "true"
    elif "256" in term:
        colors = "256"
    return Abilities(colors, ascii=hardware or narrow_locale or term == "ansi")
