import re
from pathlib import Path

import pytest

from tests.released.scripts import SCRIPTS, transcript

ADDED = re.compile(
    r"Counters left: .*|[\w, ]+ (stood|changed)\.|repeat: .*"
    r"|The cards, from the lowest|ace, 2, 3, .*|Playing by .*"
    r"|Skill -?\d+ ± \d+|Habits, and .*|You .* rounds lost\.|See game .*"
)
"""Lines that the release did not say."""


def hands_apart(lines):
    """The release read out the hands before the loser, and now they come after."""
    return sorted(lines, key=lambda line: line.startswith("Showdown: "))


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_seeded_script_hears_what_the_release_said(name, home):
    released = Path(__file__).with_name("transcripts") / f"{name}.txt"
    heard = [line for line in transcript(name, home).splitlines() if not ADDED.fullmatch(line)]
    heard = [line.replace("plain, stop.", "plain.") for line in heard]  # a king's new power
    assert hands_apart(heard) == hands_apart(released.read_text(encoding="utf-8").splitlines())
