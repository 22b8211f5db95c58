"""The evening's standings, chart and awards."""

from collections.abc import Iterator
from itertools import accumulate, cycle, pairwise

from sys_tui.engine.card_names import a_rank
from sys_tui.engine.cards import parse_card
from sys_tui.store.evening import Evening, Moment, Score
from sys_tui.words.narration import Line, count, listing


def ranked(evening: Evening) -> list[tuple[int, str, Score]]:
    """Each place, key and score, from the leader down."""
    scores = sorted(evening.scores.items(), key=lambda each: (-each[1].total, each[1].name))
    return [(1 + sum(s.total > own.total for _, s in scores), key, own) for key, own in scores]


def progress(evening: Evening, games: int) -> str:
    return f"game {games} of {evening.length}" if evening.length else f"game {games}"


def match_winners(evening: Evening) -> str:
    names = [score.name for place, _, score in ranked(evening) if place == 1]
    return f"{listing(names)} {'wins' if len(names) == 1 else 'share'} the match!"


def bar(evening: Evening, score: Score, width: int) -> str:
    """A stretch for each game, as long as the points won in it."""
    most = max(1, *(sum(each.points) for each in evening.scores.values()))
    ends = [round(width * total / most) for total in accumulate(score.points, initial=0)]
    return "".join(shade * (b - a) for shade, (a, b) in zip(cycle("█░"), pairwise(ends)))


def calls_of(score: Score) -> str:
    return f"{score.right_calls} of {score.calls}" if score.calls else ""


def awards(evening: Evening) -> Iterator[Line]:
    for award, moment in sorted(evening.moments.items()):
        yield Line(_award(award, moment))
    best = max(evening.scores.values(), key=lambda s: (s.right_calls, -s.calls), default=None)
    if best and best.right_calls:
        yield Line(f"Best caller: {best.name} was right {calls_of(best)} times.")


def score_in_words(evening: Evening) -> Iterator[str]:
    scores = [score for *_, score in ranked(evening)]
    each = ", ".join(f"{score.name} {score.total}" for score in scores)
    yield f"Score after {progress(evening, evening.played)}: {each}."
    if callers := [f"{score.name} {calls_of(score)}" for score in scores if score.calls]:
        yield f"Right calls: {', '.join(callers)}."
    if evening.is_over:
        yield from (line.text for line in awards(evening))
        yield f"Match over. {match_winners(evening)}"


def _award(award: str, moment: Moment) -> str:
    (game, round_number), names = moment.when, moment.names
    cards, when = (
        [a_rank(parse_card(code)) for code in moment.cards],
        f"in game {game}, round {round_number}",
    )
    if award == "cruel":
        return f"Cruellest change: {names[0]} gave {names[1]} {cards[1]} for {cards[0]}, {when}."
    if award == "lucky":
        return f"Luckiest escape: {names[0]} got away with {cards[0]}, {when}."
    rounds = count(moment.size, "round")
    return f"Steadiest hand: {names[0]} went {rounds} without paying, in game {game}."
