from collections import defaultdict
from math import prod
from statistics import fmean

import pytest

from sys_tui import Game, Move, Rules, make_bot
from sys_tui.ai.round.equilibrium import equilibrium
from sys_tui.ai.round.position import Act, Position, read_position
from sys_tui.ai.round.risk import Risk, risk


def risk_of(position: Position) -> Risk:
    return risk(position, position.unseen(), equilibrium(position.rules, position.seats))


def test_a_dealer_who_knows_both_cards_gets_exact_odds() -> None:
    position = Position(Rules(), (Act.SWAPPED,), (), held=3, gave=9)
    # Of the 50 cards left, 34 are a 9 or less.
    assert risk_of(position) == pytest.approx((1, 34 / 50))


def test_a_dealer_after_five_stands_gets_exact_odds() -> None:
    stood_on = equilibrium(Rules(), 6).calm[:-1]

    def deals(floor: int, gone: list[int]) -> int:
        """The ways for all five to have stood, holding `floor` or more."""
        needs = sorted((max(rank, floor) for rank in stood_on), reverse=True)
        return prod(
            4 * (14 - need) - sum(rank >= need for rank in gone) - dealt
            for dealt, need in enumerate(needs)
        )

    losing_draws = sum((4 - (rank == 7)) * deals(rank, [7, rank]) for rank in range(1, 13))
    exact = deals(7, [7]) / deals(1, [7]), losing_draws / (deals(1, [7]) * 46)
    position = Position(Rules(), (Act.STOOD,) * 5, (), held=7)
    assert risk_of(position) == pytest.approx(exact, abs=1e-4)


def test_the_counts_given_are_the_ones_used() -> None:
    position = Position(Rules(), (Act.SWAPPED,), (), held=3, gave=9)
    only_queens = [0.0] * 12 + [4.0, 0.0]
    assert risk(position, only_queens, equilibrium(Rules(), 2)) == (1, 0)


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (Rules(deck="shuffle"), 5),
        (Rules(deck="shuffle", show_kings="at-deal"), 4),
        (Rules.preset("cuckoo"), 9),
        (Rules.preset("poker-night"), 6),
        (Rules.preset("cornish"), 3),
    ],
)
def test_risks_come_true_among_sharp_bots(rules: Rules, seats: int) -> None:
    bot = make_bot("sharp", seed=1)
    surprises: dict[tuple[Move, bool], list[float]] = defaultdict(list)
    for seed in range(3000 // seats**2):
        game = Game(map(str, range(seats)), rules, seed=seed)
        forecasts = []
        while game.turn is not None:
            view = game.view(game.turn)
            move, both = bot.decide(view), risk_of(read_position(view))
            assert all(-1e-9 <= chance <= 1 + 1e-9 for chance in both)
            forecasts.append((view, move, both.change if move is Move.CHANGE else both.stand))
            game.play(move)
        results = game.view(None).results
        for view, move, chance in forecasts:
            lowest = results[view.round - 1].lowest
            lost = view.seat in (lowest if rules.ties == "all-pay" else lowest[:1])
            surprises[move, chance > 0.3].append(lost - chance)

    for group in surprises.values():
        three_standard_errors = 1.5 / len(group) ** 0.5
        assert abs(fmean(group)) < three_standard_errors
