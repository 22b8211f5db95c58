"""What each release stored reads the same today."""

import json
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from tests.rig.terminal import GAME

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_database_gives_the_same_statistics_and_export(home, name):
    home.mkdir()
    shutil.copy(HERE / name, home / "games.sqlite")
    stats = json.loads(subprocess.check_output([*GAME, "stats", "--json"]))
    then = EXPECTED[name]["stats"]
    assert stats["games"] == then["games"]
    for player, before in zip(stats["players"], then["players"], strict=True):
        assert {figure: player[figure] for figure in before} == before  # figures may be added
    exported = subprocess.check_output([*GAME, "export"])
    assert sha256(exported).hexdigest() == EXPECTED[name]["export_sha256"]
