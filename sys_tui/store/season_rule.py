"""How a month's results become points. Past a few results, only their average matters."""

from collections.abc import Sequence
from typing import NamedTuple

from sys_tui.engine.players import PROGRAM_ACCOUNT

FIRST_POINTS = 100
GAME_POINTS = 2
ENOUGH = 5
"""So many days, games with one rival, and rivals count in full. More are scaled down to that."""


class Rivalry(NamedTuple):
    lead: int
    """The games finished ahead of this rival, less those finished behind."""
    games: int
    is_newcomer: bool = False


def takes_part(account: str) -> bool:
    """A guest is nobody in particular, and a visitor's bot could be written to lose."""
    return account.startswith("room:") and not account.startswith(PROGRAM_ACCOUNT)


def daily_points(days: Sequence[str]) -> int:
    """From each day's marks. A puzzle that is left unanswered is worth what a guess is."""
    lead = sum(marks.count("1") - marks.count("0") for marks in days)
    return round(_scaled(lead, len(days), ENOUGH))


def game_points(rivalries: Sequence[Rivalry]) -> int:
    """Keys are free to make, so all newcomers together are one rival."""
    rivals = [each for each in rivalries if not each.is_newcomer]
    new = [each for each in rivalries if each.is_newcomer]
    rivals.append(Rivalry(sum(each.lead for each in new), sum(each.games for each in new)))
    lead = sum(_scaled(each.lead, each.games, ENOUGH) for each in rivals)
    games = sum(min(each.games, ENOUGH) for each in rivals)
    return round(GAME_POINTS * _scaled(lead, games, ENOUGH * ENOUGH))


def _scaled(lead: float, results: int, most: int) -> float:
    return lead * most / max(results, most)
