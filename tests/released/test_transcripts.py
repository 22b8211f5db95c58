from pathlib import Path

import pytest

from tests.released.scripts import SCRIPTS, transcript


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_seeded_script_hears_what_the_release_said(name, home):
    released = Path(__file__).with_name("transcripts") / f"{name}.txt"
    assert transcript(name, home).splitlines() == released.read_text(encoding="utf-8").splitlines()
