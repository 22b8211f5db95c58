"""The looks: a palette for each theme at each colour depth."""

from dataclasses import dataclass, replace
from functools import cached_property

from textual.dom import DOMNode
from textual.theme import Theme

from sys_tui.store.settings import THEME_NAMES
from sys_tui.terminal.abilities import Colors
from sys_tui.terminal.colour_codes import ANSI
from sys_tui.words.narration import Tone

BLACK, RED, GREEN, BROWN, BLUE, _, CYAN, GREY, DARK_GREY, PINK, LIME, YELLOW, _, _, _, WHITE = ANSI


@dataclass(frozen=True, eq=False)
class Palette:
    name: str
    dark: bool
    # The page
    background: str
    text: str
    muted: str
    line: str
    accent: str
    on_accent: str
    good: str
    bad: str
    hover: str
    # The table
    felt: str
    rim: str
    on_felt: str
    felt_muted: str
    plate: str
    on_plate: str
    gold: str
    alarm: str
    counter: str = "#ffd75f"
    # The cards
    face: str = "#fbf8f0"
    edge: str = "#b2b2b2"
    red_suit: str = "#d0202a"
    black_suit: str = "#1c1c1c"
    back: str = "#27459a"
    back_pattern: str = "#9db4ee"

    @cached_property
    def theme(self) -> Theme:
        """The same look for Textual's own widgets, and for the style sheet."""
        return Theme(
            self.name,
            primary=self.accent,
            accent=self.accent,
            foreground=self.text,
            background=self.background,
            surface=self.background,
            panel=self.background,
            success=self.good,
            error=self.bad,
            dark=self.dark,
            variables={
                "muted": self.muted,
                "line": self.line,
                "on-accent": self.on_accent,
                "hover": self.hover,
                "border": self.accent,
                "border-blurred": self.line,
                **dict.fromkeys(_ON_PAGE, self.background),
                **dict.fromkeys(_LIT, self.accent),
                **dict.fromkeys(_ON_LIT, self.on_accent),
                "block-cursor-text-style": "bold",
                "block-hover-background": self.hover,
                "input-cursor-background": self.text,
                "input-cursor-foreground": self.background,
                "scrollbar": self.muted,
            },
        )

    def ink(self, tone: Tone) -> tuple[str, bool]:
        """The colour of a tone, and whether it is bold."""
        colors = {"heading": self.accent, "rule": self.muted, "good": self.good, "bad": self.bad}
        return colors.get(tone, self.text), tone in ("heading", "own", "good")


# Textual would blend shades of its own for these, which few colours cannot show.
_ON_PAGE = (
    *("block-cursor-blurred-background", "scrollbar-background"),
    *("scrollbar-background-hover", "scrollbar-background-active"),
)
_LIT = (
    *("block-cursor-background", "scrollbar-hover", "scrollbar-active"),
    *("screen-selection-background", "input-selection-background"),
)
_ON_LIT = ("block-cursor-foreground", "screen-selection-foreground", "input-selection-foreground")

_DARK = Palette(
    "dark",
    dark=True,
    background="#14171a",
    text="#e8e6df",
    muted="#98a0a6",
    line="#4a5259",
    accent="#f2c14e",
    on_accent="#14171a",
    good="#7fd69a",
    bad="#ff8577",
    hover="#2c333a",
    felt="#135c3b",
    rim="#7a4a26",
    on_felt="#f0f5ee",
    felt_muted="#9fcdb2",
    plate="#0a3823",
    on_plate="#f0f5ee",
    gold="#ffd75f",
    alarm="#c62828",
)
_LIGHT = replace(
    _DARK,
    name="light",
    dark=False,
    background="#f7f4ec",
    text="#22262a",
    muted="#60666c",
    line="#b0aca0",
    accent="#8a4b00",
    on_accent="#ffffff",
    good="#17692f",
    bad="#b3202a",
    hover="#e2dccb",
    felt="#23784e",
    rim="#a8703c",
    felt_muted="#cfe9d8",
    plate="#11492e",
)
_CONTRAST = Palette(
    "high-contrast",
    dark=True,
    background=BLACK,
    text=WHITE,
    muted=WHITE,
    line=WHITE,
    accent=YELLOW,
    on_accent=BLACK,
    good=LIME,
    bad="#ff8787",
    hover=BLUE,
    felt=BLACK,
    rim=WHITE,
    on_felt=WHITE,
    felt_muted=WHITE,
    plate=BLACK,
    on_plate=WHITE,
    gold=YELLOW,
    alarm=RED,
    counter=YELLOW,
    face=WHITE,
    edge=BLACK,
    red_suit=RED,
    black_suit=BLACK,
    back=BLUE,
    back_pattern=WHITE,
)


def _in_256(palette: Palette, felt: str) -> Palette:
    """Left to the nearest colour, the dark greens would turn grey or teal."""
    table = {"felt": felt, "plate": "#1c1c1c", "rim": "#875f00", "back": "#005faf"}
    return replace(palette, name=f"{palette.name}-256", dark=palette.dark, **table)


_CONTRAST_16 = replace(_CONTRAST, name="high-contrast-16", bad=PINK)
_DARK_16 = replace(
    _CONTRAST_16,
    name="dark-16",
    muted=GREY,
    line=GREY,
    felt=GREEN,
    rim=BROWN,
    on_felt=BLACK,
    felt_muted=BLACK,
    counter=BLACK,  # many terminals' green is too bright for yellow
)
_LIGHT_16 = replace(
    _DARK_16,
    name="light-16",
    dark=False,
    background=WHITE,
    text=BLACK,
    muted=DARK_GREY,
    line=DARK_GREY,
    accent=BLUE,
    on_accent=WHITE,
    good=BLUE,
    bad=RED,
    hover=CYAN,
)
# With no colours, light paper becomes reverse video and all else is the terminal's own.
_MONO = replace(_CONTRAST, name="mono", accent=WHITE, gold=WHITE, alarm=BLACK, back=BLACK)

_PALETTES: dict[Colors, tuple[Palette, Palette, Palette]] = {
    "true": (_DARK, _LIGHT, _CONTRAST),
    "256": (_in_256(_DARK, "#005f00"), _in_256(_LIGHT, "#00875f"), _CONTRAST),
    "16": (_DARK_16, _LIGHT_16, _CONTRAST_16),
    "none": (_MONO, _MONO, _MONO),
}
_BY_NAME = {palette.name: palette for palettes in _PALETTES.values() for palette in palettes}


def palette_for(theme: str, colors: Colors) -> Palette:
    return _PALETTES[colors][THEME_NAMES.index(theme)]


def palette_of(node: DOMNode) -> Palette:
    return _BY_NAME[node.app.theme]
