"""`sys-tui stats`."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from sys_tui.cli.export import existing_store
from sys_tui.cli.options import json_option
from sys_tui.engine.names import MAX_NAME_WIDTH, printable

if TYPE_CHECKING:
    from sys_tui.store.db.summaries import Stats

_BARS, _ASCII_BARS = "▁▂▃▄▅▆▇█", "_.-~=+*#"


@click.command()
@json_option
def stats(as_json: bool) -> None:
    """Print results and ratings."""
    with existing_store() as store:
        everyone = store.leaderboard(limit=sys.maxsize) if store else []
        games = store.history_size(None) if store else 0
    if as_json:
        players = [_as_json(player) for player in everyone]
        click.echo(json.dumps({"games": games, "players": players}, indent=2))
    elif not everyone:
        click.echo("No games have been finished yet.")
    else:
        for text, is_heading in _report(everyone):
            click.secho(_encodable(text), bold=is_heading or None)


def _as_json(player: "Stats") -> dict[str, Any]:
    from sys_tui.words.statistics import habit_name, named_habits, rival_records

    against = {
        level: {"ahead": ahead, "meetings": meetings}
        for level, (ahead, meetings) in player.against.items()
    }
    skill = player.skill
    habits = [
        {"habit": habit_name(code), **habit._asdict()} for code, habit in named_habits(player)
    ]
    figures = asdict(player)
    del figures["gains_off_newcomers"]  # the rating's own bookkeeping
    return figures | {
        "against": against,
        "changes": player.changes._asdict(),
        "skill": skill.figure if skill.decisions else None,
        "skill_margin": skill.margin if skill.decisions else None,
        "habits": habits,
        "records": [
            {"name": n, "ahead": r.ahead, "behind": r.behind} for n, r in rival_records(player)
        ],
    }


def _report(everyone: Sequence["Stats"]) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is a heading."""
    from rich.cells import set_cell_size

    import sys_tui.terminal.graphemes  # noqa: F401 - so that a vowel sign is measured
    from sys_tui.words.statistics import skill_in_words, stats_lines

    yield f"{'Player':<{MAX_NAME_WIDTH}}  Rating   Games    Wins  Fair share  Skill", True
    for player in everyone:
        name = set_cell_size(printable(player.name) + " (bot)" * player.is_bot, MAX_NAME_WIDTH)
        figures = f"{player.rating:8.0f}{player.games:8}{player.wins:8}{player.fair_wins:12.1f}"
        yield f"{name}{figures}  {skill_in_words(player)}".rstrip(), False
    for person in (player for player in everyone if not player.is_bot):
        yield "", False
        heading, *lines = stats_lines(person)
        yield printable(heading.text), True
        for text, tone in lines:
            yield (f"  {text}", True) if tone == "heading" else (f"    {text}", False)
        trends = ("Rating", "rated", person.trend), ("Accuracy", "graded", person.accuracy_trend)
        for figure, kind, trend in trends:
            if len(trend) > 1:
                yield f"  {figure} over the last {len(trend)} {kind} games", True
                yield f"    {trend[0]:.0f} {_chart(trend)} {trend[-1]:.0f}", False


def _chart(values: Sequence[float]) -> str:
    bars = _BARS if _encodable(_BARS) == _BARS else _ASCII_BARS
    low, span = min(values), max(values) - min(values) or 1
    return "".join(bars[round((value - low) / span * (len(bars) - 1))] for value in values)


def _encodable(text: str) -> str:
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding)
