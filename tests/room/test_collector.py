import pytest

from sys_tui.host.interpreter import Collection


@pytest.mark.parametrize(
    ("blocks", "now", "due"),
    [
        pytest.param(1100, 9999, False, id="little growth is left alone"),
        pytest.param(1200, 110, False, id="some growth waits for the rest to end"),
        pytest.param(1200, 301, True, id="and is collected then"),
        pytest.param(1600, 101, True, id="a flood of visitors does not wait"),
    ],
)
def test_when_a_full_collection_is_due(blocks, now, due):
    last = Collection(blocks_kept=1000, seconds=1, ended_at=100)
    assert last.next_is_due(blocks, now) is due
