"""An account's statistics in words, for the screen and the command alike."""

from collections.abc import Iterator

from sys_tui.store.db.summaries import Stats
from sys_tui.words.narration import Line, ordinal

WIDTH = 36


def stats_lines(stats: Stats) -> list[Line]:
    """Headed sections of rows, none wider than WIDTH cells. Trends are left to charts."""
    return list(_lines(stats))


def _lines(stats: Stats) -> Iterator[Line]:
    yield Line(stats.name + " (bot)" * stats.is_bot, "heading")
    yield _row("Rating", f"{stats.rating:.0f}")
    if stats.accuracy is not None:
        yield _row("Accuracy", f"{stats.accuracy:.0f}%")
    yield _row("Games", str(stats.games))
    yield _share("Wins", stats.wins, stats.games)
    yield _row("Fair share", f"{stats.fair_wins:.1f} {_percent(stats.fair_wins, stats.games)}")
    yield _row("Wins in a row", str(stats.streak))
    yield _row("Best streak", str(stats.best_streak))
    if stats.places:
        yield Line("Places", "heading")
        for place, times in sorted(stats.places.items()):
            yield _share(ordinal(place), times, stats.games)
    if stats.against:
        yield Line("Finished ahead of", "heading")
        for level, (ahead, meetings) in sorted(stats.against.items()):
            yield _row(level, f"{ahead} of {meetings} {_percent(ahead, meetings)}")
    if changes := sum(stats.changes):
        yield Line("Changes", "heading")
        labels = ("Better card", "Same or blocked", "Worse card")
        for label, times in zip(labels, stats.changes, strict=True):
            yield _share(label, times, changes)


def _share(label: str, part: int, whole: int) -> Line:
    return _row(label, f"{part} {_percent(part, whole)}")


def _percent(part: float, whole: int) -> str:
    return f"({part / (whole or 1):.0%})".rjust(6)


def _row(label: str, figure: str) -> Line:
    room = WIDTH - len(figure) - 1
    return Line(f"{label[:room]:<{room}} {figure}")
