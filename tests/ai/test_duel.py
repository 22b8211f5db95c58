"""Two-player rounds, checked by playing every deal through the engine."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from itertools import product

import pytest

from sys_tui import Game, Move, Rules, make_bot
from sys_tui.ai.sharp import chance_of_change
from sys_tui.engine.cards import FULL_DECK, Card
from sys_tui.engine.view import View

LE_HER = Rules.preset("le-her")
FIRST, DEALER = 0, 1
ALL_CODES = [str(card) for card in FULL_DECK]
Strategy = Callable[[View], float]


@dataclass(frozen=True)
class Line:
    """One deal and one way to play it."""

    chance: float
    choices: dict[int, tuple[View, Move]]
    loser: int | None


@cache
def every_line(rules: Rules) -> list[Line]:
    lines = []
    for ranks in product(range(1, 14), repeat=3):
        top = [Card(rank, suit) for rank, suit in zip(ranks, "SHD", strict=True)]
        ways = 4 * (4 - ranks[:1].count(ranks[1])) * (4 - ranks[:2].count(ranks[2]))
        codes = [str(card) for card in top]
        deck = list(dict.fromkeys(codes + ALL_CODES))
        for moves in product(Move, repeat=2):
            game = Game(["First", "Dealer"], rules, seed=0, dealer=DEALER, deck=deck)
            choices = {}
            for seat, move in enumerate(moves):
                if game.turn == seat and (view := game.view(seat)).round == 1:
                    choices[seat] = view, move
                    game.play(move)
            if DEALER in choices or moves[DEALER] is Move.STAND:
                paid = game.view(None).results[0].paid
                loser = paid[0] if len(paid) == 1 else None
                lines.append(Line(ways / (52 * 51 * 50), choices, loser))
    return lines


def how_often(strategy: Strategy, line: Line, seat: int) -> float:
    if seat not in line.choices:
        return 1.0
    view, move = line.choices[seat]
    return strategy(view) if move is Move.CHANGE else 1 - strategy(view)


def best_reply_wins(seat: int, strategy: Strategy) -> float:
    """What `seat` wins at Le Her against `strategy`, with the best move in all that it can see."""
    wins: dict[Hashable, dict[Move, float]] = defaultdict(lambda: dict.fromkeys(Move, 0.0))
    for line in every_line(LE_HER):
        if line.loser != seat:
            view, move = line.choices.get(seat, (None, Move.STAND))
            wins[view][move] += line.chance * how_often(strategy, line, 1 - seat)
    return sum(max(by_move.values()) for by_move in wins.values())


@pytest.mark.parametrize(
    "strategy", [chance_of_change, make_bot("shark", 1).chance_of_change], ids=["sharp", "shark"]
)
def test_no_reply_gains_at_le_her(strategy: Strategy) -> None:
    value = 11327 / 22100
    assert best_reply_wins(FIRST, strategy) == pytest.approx(value)
    assert best_reply_wins(DEALER, strategy) == pytest.approx(1 - value)


def test_sharp_mixes_as_montmort_s_correspondents_found() -> None:
    mixed = {
        (seat, view.card.rank, chance_of_change(view))
        for line in every_line(LE_HER)
        for seat, (view, _) in line.choices.items()
        if view.card and 0 < chance_of_change(view) < 1
    }
    assert mixed == {(FIRST, 7, 3 / 8), (DEALER, 8, 5 / 8)}


def test_sharp_beats_casual_head_to_head() -> None:
    def casual(view: View) -> float:
        return make_bot("casual").decide(view) is Move.CHANGE

    margin = 0.0
    for seat, line in product((FIRST, DEALER), every_line(Rules(counters=1))):
        if line.loser is not None:
            played = how_often(chance_of_change, line, seat) * how_often(casual, line, 1 - seat)
            margin += line.chance * played * (-1 if line.loser == seat else 1) / 2
    # Two points a round come to about 52% of three-counter games.
    assert margin > 0.02
