import json

import pytest
from click.testing import CliRunner

from sys_tui.cli.arena import arena
from sys_tui.cli.review import review
from tests.presenter.test_evening import play

CHANGES_QUEENS = """
from sys_tui import Move, make_bot
sharp = make_bot("sharp", 1)
def decide(view): return Move.CHANGE if view.card.rank == 12 else sharp.decide(view)
"""


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for name in ("queens.py", "twin.py"):
        (folder / name).write_text(CHANGES_QUEENS)
    bots = [f"{folder}/queens.py:decide", f"{folder}/twin.py:decide", "casual", "casual"]
    options = ["--games", "20", "--seed", "1", "--rules", "cornish", "--record", f"{folder}/out"]
    assert CliRunner().invoke(arena, bots + options).exit_code == 0
    return f"{folder}/out"


def as_json(*words):
    lines = CliRunner().invoke(review, [*words, "--json"], catch_exceptions=False).stdout
    return [json.loads(line)["players"] for line in lines.splitlines()]


def test_a_summary_names_the_costliest_habit_in_a_few_lines(games):
    lines = play("review", games, "--player", "queens.py:decide", "--summary", typed="").split("\n")
    assert len(lines) < 16
    assert lines[0].startswith("decide 1 made")
    assert lines[2].startswith("1. Tends to change a queen")


def test_a_summary_adds_up_that_player_s_decisions(games):
    each = [player for (player,) in as_json(games, "--player", " Decide  2")]
    ((summary,),) = as_json(games, "--player", "twin.py", "--summary")
    costs = [decision["cost"] for player in each for decision in player["decisions"]]
    assert (summary["games"], summary["decisions"]) == (20, len(costs))
    assert summary["skill"] == pytest.approx(100 - 1000 * sum(costs) / len(costs))
    game, number = summary["habits"][0]["rounds"][0]
    assert any(d["round"] == number and d["cost"] > 0.1 for d in each[game - 1]["decisions"])


def test_a_level_stands_for_all_its_seats(games):
    ((summary,),) = as_json(games, "--player", "casual", "--summary")
    assert (summary["name"], summary["games"]) == ("casual", 20)


@pytest.mark.parametrize(("name", "cause"), [("decide", "more than one"), ("(", "nobody in")])
def test_a_name_that_fits_no_one_player_is_refused(games, name, cause):
    result = CliRunner().invoke(review, [games, "--player", name, "--summary"])
    assert result.exit_code == 2
    assert cause in result.stderr
    assert "decide 1, decide 2" in result.stderr
