"""The evening's score: a point for each player that you finish ahead of."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from sys_tui.engine.players import Player
from sys_tui.store.evening import MAX_MATCH, Evening, Score
from sys_tui.store.saved_game import SavedGame
from sys_tui.table.awards import moments_in

_MOST_SCORES = 60
"""Guests may come and go without end, so beyond this the earliest to leave are forgotten."""


def score_key(player: Player) -> str:
    return player.account or f"seat:{player.name.casefold()}"


def for_next_game(evening: Evening, match: int) -> Evening:
    """A match starts from nothing, and so does whatever follows one."""
    if evening.games_left or not (match or evening.is_over):
        return evening
    return Evening(match, uuid4().hex if match else None)


def following_bots(evening: Evening, players: Sequence[Player]) -> Evening:
    """A bot that gave up its name to a person in a room keeps its score under its new one."""
    taken = (score_key(Player(player.name)) for player in players if player.account)
    unscored = [p for p in players if p.bot and score_key(p) not in evening.scores]
    scores = dict(evening.scores)
    for key, bot in zip(filter(evening.scores.get, taken), unscored, strict=False):
        scores[score_key(bot)] = scores.pop(key)._replace(name=bot.name)
    return replace(evening, scores=scores)


def with_game(evening: Evening, saved: SavedGame) -> Evening:
    view = saved.played_out().open_view()
    places, won = view.places, {}
    for player, place in zip(saved.players, places, strict=True):
        evening = _amended(evening, player, _score_of(evening, player))
        won[score_key(player)] = sum(other > place for other in places)
    scores = {
        key: score._replace(
            total=score.total + won.get(key, 0),
            points=(*score.points, won.get(key, 0))[-MAX_MATCH:],
        )
        for key, score in evening.scores.items()
    }
    moments = dict(evening.moments)
    for award, moment in moments_in(view, evening.played + 1):
        if award not in moments or moment.size > moments[award].size:
            moments[award] = moment
    return replace(evening, played=evening.played + 1, scores=scores, moments=moments)


def with_call(evening: Evening, caller: Player, right: bool) -> Evening:
    score = _score_of(evening, caller)
    score = score._replace(calls=score.calls + 1, right_calls=score.right_calls + right)
    return _amended(evening, caller, score)


def _score_of(evening: Evening, player: Player) -> Score:
    newcomer = Score(player.name, points=(0,) * min(evening.played, MAX_MATCH))
    return evening.scores.get(score_key(player), newcomer)._replace(name=player.name)


def _amended(evening: Evening, player: Player, score: Score) -> Evening:
    key = score_key(player)
    others = [each for each in evening.scores.items() if each[0] != key]
    return replace(evening, scores=dict([*others, (key, score)][-_MOST_SCORES:]))
