import pytest

from tests.simulation.run import simulate


@pytest.mark.parametrize("seed", [0, 1], ids=["own machine", "room"])
def test_a_seed_replays_exactly(seed, tmp_path):
    first, second = (simulate(seed, 300, tmp_path / name) for name in ("first", "second"))
    assert first.games
    assert (first.trace, first.games) == (second.trace, second.games)


def test_nothing_goes_wrong(tmp_path):
    for seed in range(5):
        faults = simulate(seed, 400, tmp_path / str(seed)).faults
        assert not faults, "\n\n".join([f"Seed {seed}:", *faults.values()])
