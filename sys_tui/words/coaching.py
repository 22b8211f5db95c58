"""The coach's and the review's sentences, for the screens and plain mode alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from sys_tui.ai.review import GRADES, Decision, Grade, Review
from sys_tui.ai.round.position import RANKS, Act
from sys_tui.engine.cards import KING
from sys_tui.engine.events import Move
from sys_tui.words.narration import Line, Narrator, Tone, a_rank, count, listing, rank_name

if TYPE_CHECKING:
    from sys_tui.ai.coach import Advice, ByRank

GRADE_TONES: dict[Grade, Tone] = {
    "best": "good",
    "close": "plain",
    "mistake": "heading",
    "blunder": "bad",
}
_GRADE_WORDS = {"best": "the best move", "close": "close to the best"}
_FEW_RANKS = 4


def percent(chance: float) -> str:
    """0% and 100% are kept for certainties."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def reasons(advice: Advice) -> str:
    """One sentence about standing and, unless that settles it, one about changing."""
    position = advice.position
    if position.held == KING:
        return "No card beats a king."
    if position.safe:
        assert position.gave
        if position.gave == position.held:
            return f"You gave {a_rank(position.gave)} too, and in a tie the earlier seat pays."
        return f"You gave {a_rank(position.gave)}, so someone is lower than you."
    return f"{_about_the_table(advice)} {_about_changing(advice)}"


def _about_the_table(advice: Advice) -> str:
    view, position = advice.view, advice.position
    narrator, held = Narrator(view), rank_name(position.held)
    if advice.remembers and (hidden := sum(advice.hidden)) <= 2 * position.seats:
        lower = sum(advice.hidden[: position.held])
        are = f"{lower or 'none'} {'is' if lower <= 1 else 'are'}"
        return f"Of the {count(hidden, 'card')} still in question, {are} below your {held}."
    acts = list(zip(view.order, position.earlier, strict=False))
    changer = None
    for seat, act in acts:
        if act is Act.BLOCKED:
            return f"{narrator.who(seat)} was blocked, and is stuck with an unwanted card."
        if act is Act.STOOD and changer is not None:
            low = view.names[changer]
            return f"{narrator.who(seat)} stood after a swap, so {low} likely got a low card."
        if act is not Act.KING:
            changer = seat if act is Act.SWAPPED else None
    if position.gave == position.held:
        return f"You gave {a_rank(position.held)} too, so if yours is lowest, you both pay."
    if position.gave:
        return f"You gave {a_rank(position.gave)}, which beats your {held}."
    if stood := [seat for seat, act in acts if act is Act.STOOD]:
        who = listing(map(narrator.who, stood)) if len(stood) < 3 else f"{len(stood)} players"
        return f"{who} stood, most likely on {'a high card' if len(stood) == 1 else 'high cards'}."
    waiting = position.later.count(Act.WAITING)
    if not waiting:
        return f"Nobody has a turn after you, and you hold {a_rank(position.held)}."
    rivals = "the one" if waiting == 1 else f"one of the {waiting}"
    return f"Your {held} must beat {rivals} still to play."


def _about_changing(advice: Advice) -> str:
    view, cards, held = advice.view, advice.asked_for, advice.position.held
    whose = "The top card" if view.target is None else f"{view.names[view.target]}'s card"
    ranks = [rank for rank in RANKS if cards[rank]]
    if len(ranks) <= _FEW_RANKS:
        *others, last = map(a_rank, ranks)
        return f"{whose} is {', '.join(others)}{' or ' * bool(others)}{last}."
    higher = sum(cards[held + 1 :])
    source = (
        "that may top the deck" if view.target is None else f"{view.names[view.target]} may hold"
    )
    beat = f"{higher or 'none'} {'beats' if higher <= 1 else 'beat'}"
    return f"Of the {sum(cards)} cards {source}, {beat} yours."


def still_to_come(advice: Advice) -> list[tuple[str, ByRank]]:
    """Each group of cards, with what it is."""
    if advice.view.rules.deck == "shuffle":
        return [("Unseen since the shuffle", advice.hidden)]
    if advice.hidden == advice.next_deal:
        return [("Still to come", advice.hidden)]
    return [("Hidden hands or top card", advice.hidden), ("Next deal", advice.next_deal)]


def advice_in_words(advice: Advice) -> Iterator[str]:
    odds, basis = advice.odds, "with a perfect memory" if advice.remembers else "from this round"
    yield (
        f"Your chance of paying, {basis}: "
        f"{percent(odds.stand)} if you stand, {percent(odds.change)} if you change."
    )
    yield reasons(advice)
    for label, cards in still_to_come(advice) if advice.remembers else ():
        ranks = (f"{rank_name(rank)} x{cards[rank]}" for rank in RANKS if cards[rank])
        yield f"{label}: {', '.join(ranks)}."


def played(decision: Decision) -> str:
    assert decision.view.card
    verb = "stood on" if decision.move is Move.STAND else "changed"
    return f"{verb} {a_rank(decision.view.card.rank)}"


def verdict(decision: Decision) -> Line:
    grade, odds = decision.grade, decision.odds
    return Line(
        f"You {played(decision)}: {_GRADE_WORDS.get(grade, f'a {grade}')}. "
        f"Risk: {percent(odds.stand)} standing, {percent(odds.change)} changing.",
        GRADE_TONES[grade],
    )


def summary(review: Review) -> list[Line]:
    if review.accuracy is None:
        return [Line("This seat made no decisions.", "rule")]
    grades = Counter(decision.grade for decision in review.decisions)
    tally = ", ".join(
        f"{grades[grade]} {grade}" if grade in _GRADE_WORDS else count(grades[grade], grade)
        for grade in GRADES
        if grades[grade]
    )
    luck = f"{'saved' if review.luck > 0 else 'cost'} you {abs(review.luck):.1f}"
    return [
        Line(f"Accuracy {review.accuracy:.0f}%: {tally}.", "heading"),
        Line(f"You lost {count(review.paid, 'round')}; par was {review.par:.1f}."),
        Line(f"Skill: slips cost you {review.thrown_away:.1f} rounds."),
        Line(f"Luck: the cards {luck} rounds."),
    ]
