"""The season in words: a line for the lobby, and its page."""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from sys_tui.store.season_rule import ENOUGH, FIRST_POINTS, GAME_POINTS
from sys_tui.words.narration import Line, count, ordinal

if TYPE_CHECKING:
    from sys_tui.store.db.season import Season, Standing

RULE = (
    f"You start on {FIRST_POINTS}, and win or lose 1 for each answer in the day's daily deal, and "
    f"{GAME_POINTS} for each member you finish ahead of or behind. Past {ENOUGH} days, {ENOUGH} "
    f"rivals or {ENOUGH} games with one, only your average counts."
)
NOBODY = "Nobody has played yet this month."
_MOST_NAMES = 4


def season_title(season: Season) -> str:
    return f"season of {season.today:%B %Y}"


def season_line(season: Season) -> str:
    month, own = f"{season.today:%B}", season.own
    if not season.top:
        return f"{month}: play the daily to lead."
    if own and own.place == 1:
        return f"{month}: you {'lead' if season.leaders == 1 else 'share the lead'}."
    leading = (
        f"{season.top[0].name} leads" if season.leaders == 1 else f"{season.leaders} share the lead"
    )
    return f"{month}: {leading}" + (f", and you are {ordinal(own.place)}." if own else ".")


def played(standing: Standing) -> str:
    results = (standing.days, "day"), (standing.games, "game")
    return ", ".join(count(number, noun) for number, noun in results if number)


def season_in_words(season: Season, is_guest: bool) -> Iterator[str]:
    yield f"The {season_title(season)}."
    for each in season.listed:
        yield f"{each.place}. {each.name}: {each.points} ({played(each)})"
    yield from [NOBODY] * (not season.top)
    yield from (line.text for line in about_season(season, is_guest))


def about_season(season: Season, is_guest: bool) -> Iterator[Line]:
    today, own = season.today, season.own
    left = monthrange(today.year, today.month)[1] - today.day
    ending = f"{count(left, 'day')} to go after today." if left else "It ends today."
    if own:
        yield Line(f"You are {ordinal(own.place)} of {season.players:,}. {ending}", "good")
        yield Line(_sum(own), "rule")
    elif is_guest:
        yield Line(f"A guest has no place: come in with a key or a browser. {ending}")
    else:
        yield Line(f"To place, play the daily deal or a game with another member. {ending}")
    yield Line("How points are earned", "heading")
    yield Line(RULE)
    yield Line("Past champions", "heading")
    for month, names, holders, points in season.titles:
        yield Line(f"{month:%B %Y}: {_some_of(names[:_MOST_NAMES], holders)}, with {points}")
    yield from [Line("The first is named when a month ends.", "rule")] * (not season.titles)


def _sum(own: Standing) -> str:
    return (
        f"{count(own.points, 'point')}: {FIRST_POINTS} to start, {own.from_days:+} from the daily "
        f"deal, {own.from_games:+} from games."
    )


def _some_of(names: Sequence[str], total: int) -> str:
    *first, last = [*names, count(total - len(names), "other")] if total > len(names) else names
    return f"{', '.join(first)} and {last}" if first else last
