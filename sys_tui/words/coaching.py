"""The coach's and the review's sentences, for the screens and plain mode alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from sys_tui.ai.review import GRADES, Decision, Grade, Review
from sys_tui.ai.round.position import Act, is_solvable
from sys_tui.engine.card_names import a_rank, rank_name
from sys_tui.engine.cards import Card
from sys_tui.engine.events import Move
from sys_tui.engine.ranks import Rank
from sys_tui.engine.rules import Rules, ranks_of
from sys_tui.words.narration import Line, Narrator, Tone, count, listing
from sys_tui.words.powers import when_met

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
    view, position = advice.view, advice.position
    assert view.card
    if position.unbeatable:
        return f"No card beats {a_rank(view.card)}."
    if view.gave and position.gave == position.held and ranks_of(view.rules).pairs_are_safe:
        return f"You gave {a_rank(view.gave)} too, so you hold one of a safe pair."
    if view.gave and position.safe:
        if position.gave == position.held:
            return f"You gave {a_rank(view.gave)} too, and in a tie the earlier seat pays."
        return f"You gave {a_rank(view.gave)}, so someone is lower than you."
    return f"{_about_the_table(advice, view.card)} {_about_changing(advice)}"


def _about_the_table(advice: Advice, card: Card) -> str:
    view, position = advice.view, advice.position
    narrator, held = Narrator(view), rank_name(card)
    if advice.remembers and (most := advice.rival_at_most) and most < position.held:
        rival = a_rank(ranks_of(view.rules).at(most).card)
        rival += " or lower" * any(advice.hidden[:most])
        return f"By the cards that went under the deck, someone else must hold {rival}."
    if advice.remembers and advice.rivals_at_least >= position.held > 1 and not view.gave:
        return f"By the cards that went under the deck, nobody holds less than your {held}."
    if advice.remembers and (hidden := sum(advice.hidden)) <= 2 * position.seats:
        lower = sum(advice.hidden[: position.held])
        are = f"{lower or 'none'} {'is' if lower <= 1 else 'are'}"
        return f"Of the {count(hidden, 'card')} still in question, {are} below your {held}."
    if view.caught:
        caught = narrator.does(view.caught, "are", "is")
        return f"{caught} caught, and the lowest of the rest pays too, if two are left."
    acts = list(zip(view.order, position.earlier, strict=False))
    changer = None
    for seat, act in acts:
        if act is Act.BLOCKED:
            return f"{narrator.who(seat)} was blocked, and is stuck with an unwanted card."
        if act is Act.STOOD and changer is not None:
            low = view.names[changer]
            return f"{narrator.who(seat)} stood after a swap, so {low} likely got a low card."
        if act is not Act.FACE_UP:
            changer = seat if act is Act.SWAPPED else None
    if position.gave == position.held:
        who = "you both pay" if view.rules.ties == "all-pay" else "you pay, as the later seat"
        return f"You gave {a_rank(card)} too, so if yours is lowest, {who}."
    if view.gave and position.gave and position.gave < position.held:
        return f"You gave {a_rank(view.gave)}, which is lower, unless it finds a pair."
    if view.gave:
        return f"You gave {a_rank(view.gave)}, which beats your {held}."
    if stood := [seat for seat, act in acts if act is Act.STOOD]:
        who = listing(map(narrator.who, stood)) if len(stood) < 3 else f"{len(stood)} players"
        return f"{who} stood, most likely on {'a high card' if len(stood) == 1 else 'high cards'}."
    waiting = position.later.count(Act.WAITING)
    if not waiting:
        return f"Nobody has a turn after you, and you hold {a_rank(card)}."
    rivals = "the one" if waiting == 1 else f"one of the {waiting}"
    return f"Your {held} must beat {rivals} still to play."


def _about_changing(advice: Advice) -> str:
    view, cards, held = advice.view, advice.asked_for, advice.position.held
    whose = "The top card" if view.target is None else f"{view.names[view.target]}'s card"
    ranks = _among(view.rules, cards)
    if view.target in view.face_up:
        return f"{whose} is face up. {when_met(ranks[0])}"
    if len(ranks) <= _FEW_RANKS:
        *others, last = (a_rank(rank.card) for rank in ranks)
        return f"{whose} is {', '.join(others)}{' or ' * bool(others)}{last}."
    source = (
        "that may top the deck" if view.target is None else f"{view.names[view.target]} may hold"
    )
    special = [] if is_solvable(view.rules) else [r for r in ranks if _acts(r, view.target is None)]
    higher = sum(cards[r.strength] for r in ranks if r.strength > held and r not in special)
    beat = f"{higher or 'none'} {'beats' if higher <= 1 else 'beat'}"
    acting = sum(cards[rank.strength] for rank in special)
    powers = f", and {acting} more would use a power" * bool(acting)
    return f"Of the {sum(cards)} cards {source}, {beat} yours{powers}."


def _acts(rank: Rank, from_deck: bool) -> bool:
    return rank.drawn != "keep" if from_deck else rank.power != "plain" or rank.catches_receiver


def _among(rules: Rules, cards: ByRank) -> list[Rank]:
    return [rank for rank in ranks_of(rules).ladder if cards[rank.strength]]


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
        ranks = (
            f"{rank_name(r.card)} x{cards[r.strength]}" for r in _among(advice.view.rules, cards)
        )
        yield f"{label}: {', '.join(ranks)}."


def played(decision: Decision) -> str:
    assert decision.view.card
    verb = "stood on" if decision.move is Move.STAND else "changed"
    return f"{verb} {a_rank(decision.view.card)}"


def verdict(decision: Decision) -> Line:
    grade, odds, known = decision.grade, decision.odds, decision.remembered
    memory = f" With memory: {percent(known.stand)} and {percent(known.change)}."
    return Line(
        f"You {played(decision)}: {_GRADE_WORDS.get(grade, f'a {grade}')}. "
        f"Risk{' with memory' * decision.by_memory}: "
        f"{percent(odds.stand)} standing, {percent(odds.change)} changing."
        + memory
        * bool(decision.forgotten),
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
    forgotten = round(sum(decision.forgotten for decision in review.decisions), 1)
    forgetting = f", and forgetting {forgotten}" * bool(forgotten)
    return [
        Line(f"Accuracy {review.accuracy:.0f}%: {tally}.", "heading"),
        Line(f"You lost {count(review.paid, 'round')}; par was {review.par:.1f}."),
        Line(f"Skill: slips cost you {review.thrown_away:.1f} rounds{forgetting}."),
        Line(f"Luck: the cards {luck} rounds."),
    ]


def review_in_words(review: Review) -> Iterator[str]:
    yield from (f"Round {each.view.round}. {verdict(each).text}" for each in review.decisions)
    yield from (line.text for line in summary(review))
    if review.costliest:
        yield f"Your costliest moment was in round {review.costliest.view.round}."
