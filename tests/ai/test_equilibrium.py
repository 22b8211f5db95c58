import pytest

from sys_tui import Rules
from sys_tui.ai.round.equilibrium import equilibrium

# From a separate study of the classic rules.
STUDIED = {
    2: (8, 9),
    3: (7, 8, 9),
    4: (6, 7, 8, 8),
    5: (6, 6, 7, 7, 8),
    6: (5, 6, 6, 7, 7, 7),
    7: (5, 5, 6, 6, 6, 7, 7),
    8: (5, 5, 5, 6, 6, 6, 7, 7),
}


@pytest.mark.parametrize("seats", STUDIED)
def test_thresholds_match_the_study(seats: int) -> None:
    assert equilibrium(Rules(), seats).calm == STUDIED[seats]


@pytest.mark.parametrize("seats", [4, 5, 6, 7])
def test_a_trapped_low_card_brings_the_threshold_down_to_four(seats: int) -> None:
    assert set(equilibrium(Rules(), seats).relieved[2:]) == {4}


def test_bigger_tables_stand_on_less() -> None:
    first_seats = [equilibrium(Rules(), seats).calm[0] for seats in (2, 4, 8, 12, 20)]
    assert first_seats == sorted(set(first_seats), reverse=True)
