"""Records a terminal as it plays, and saves that as an animated GIF."""

import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import pyte
from PIL import Image

from screenshots.picture import picture
from tests.rig.terminal import Terminal

_FRAME_SECONDS = 0.05


class Film:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._marks: list[tuple[float, int]] = []
        """When, and how many bytes had come by then. Drawing now would be too slow."""
        self._ended_at = 0.0

    def roll(self, until: Callable[[], bool]) -> None:
        while not until():
            if not self._marks or self._marks[-1][1] < len(self._terminal.received):
                self._marks.append((time.monotonic(), len(self._terminal.received)))
            self._terminal.read_for(_FRAME_SECONDS)
        self._ended_at = time.monotonic()

    def roll_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.roll(until=lambda: time.monotonic() > end)

    def save(self, path: Path) -> None:
        screen = pyte.Screen(self._terminal.screen.columns, self._terminal.screen.lines)
        stream, frames = pyte.ByteStream(screen), []
        for start, end in pairwise([0, *(count for _, count in self._marks)]):
            stream.feed(self._terminal.received[start:end])
            frames.append(picture(screen))
        times = [*(at for at, _ in self._marks), self._ended_at]
        colors = _shared_colors(frames[:: max(1, len(frames) // 12)])
        first, *rest = (each.quantize(palette=colors, dither=Image.Dither.NONE) for each in frames)
        durations = [round(1000 * (end - start), -1) for start, end in pairwise(times)]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def _shared_colors(frames: list[Image.Image]) -> Image.Image:
    """One palette for all, so that a frame need only hold what changed."""
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, height * number))
    return strip.quantize(255, Image.Quantize.FASTOCTREE)
