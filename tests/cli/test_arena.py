import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from sys_tui.cli.arena import arena
from sys_tui.engine.record import replay

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def run(line: str) -> Result:
    return CliRunner().invoke(arena, line.split(), catch_exceptions=False)


def start(line: str) -> "subprocess.Popen[str]":
    """The command as a process of its own, with real file descriptors and signals."""
    code = "from sys_tui.cli.arena import arena; arena()"
    return subprocess.Popen(
        [sys.executable, "-c", code, *line.split()],
        env={**os.environ, "PYTHONPATH": str(REPOSITORY)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def write_bot(source: str, name: str = "mine.py") -> None:
    Path(name).write_text(f"import os, sys, time\nfrom sys_tui import Move\n{source}\n")


def test_the_table_sets_win_rates_beside_the_fair_share() -> None:
    write_bot("def decide(view): return Move.CHANGE", "[red]x.py")
    result = run("sharp [red]x.py:decide --games 200 --seed 1")
    assert result.stderr == ""
    for text in "200 games, classic rules, seed 1", "Fair share 50.0%", "[red]x.py", "below":
        assert text in result.stdout


def test_the_seed_reported_repeats_the_run() -> None:
    first = run("rookie casual --games 30 --json").stdout
    assert (
        run(f"rookie casual --games 30 --json --seed {json.loads(first)['seed']}").stdout == first
    )


def test_records_replay_rotate_seats_and_add_up_to_the_report() -> None:
    Path("rules.toml").write_text('counters = 1\nlast_tie = "share"')
    line = "rookie casual casual --games 150 --seed 2 --rules rules.toml --record out --json"
    report = json.loads(run(line).stdout)
    records = [json.loads(text) for text in Path("out").read_text().splitlines()]

    assert len({record["rounds"][0]["deck"] for record in records}) == 150
    assert [record["players"][0] for record in records[:3]] == [
        {"name": "rookie", "bot": "rookie"},
        {"name": "casual 1", "bot": "casual"},
        {"name": "casual 2", "bot": "casual"},
    ]
    assert any(len(record["winners"]) > 1 for record in records)
    wins = {player["name"]: 0.0 for player in report["players"]}
    for record in records:
        assert replay(record).winners == record["winners"]
        for seat in record["winners"]:
            wins[record["players"][seat]["name"]] += 1 / len(record["winners"])
    assert wins == pytest.approx({player["name"]: player["wins"] for player in report["players"]})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def decide(view:", "syntax error"),
        ("import no_such_thing", "No module named 'no_such_thing' at line 3"),
        ("sys.exit(0)", "called sys.exit(0) at line 3"),
        ("def other(view): pass", "no function called decide; it defines other"),
        ("decide = 3", "is not a function"),
        ("def decide(): pass", "takes 0 positional arguments"),
        ("def decide(view):\n  return 1 / 0", "division by zero at line 4 (game 1, round 1"),
        ("def decide(view): sys.exit()", "called sys.exit(None) at line 3 (game 1"),
        ("def decide(view): return 's'", "returned 's', not Move.STAND or Move.CHANGE"),
        ("def decide(view): raise OSError('\\x1b[2J')", "raised OSError: [2J"),
    ],
)
def test_a_broken_bot_is_named_and_costs_no_record(source: str, cause: str) -> None:
    write_bot(source)
    Path("out").write_text("older games")
    result = run("mine.py:decide casual --seed 1 --record out")
    assert result.exit_code == 2
    assert "mine.py" in result.stderr
    assert cause in result.stderr
    assert Path("out").read_text() == "older games"
    assert sorted(os.listdir()) == ["mine.py", "out"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("casual", "give 2 to 20 bots"),
        ("casual " * 21, "not 21"),
        ("casual shrap", "Did you mean 'sharp'"),
        ("casual mine.py", "my_bot.py:decide"),
        ("casual gone.py:decide", "gone.py: No such file"),
        ("casual casual --games 0", "--games"),
        ("casual casual --record no/such/out", "cannot write the record to no/such/out"),
        ("casual casual --record .", "cannot write the record"),
        ("casual mine.py:decide --record mine.py", "would overwrite the bot"),
    ],
)
def test_a_wrong_command_line_names_the_cause(line: str, cause: str) -> None:
    result = run(line)
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("name", "content"), [("games.sqlite", b"SQLite format 3\0"), ("ours.toml", b"counters = 1")]
)
def test_a_record_replaces_no_database_or_rules(name: str, content: bytes) -> None:
    Path(name).write_bytes(content)
    result = run(f"casual casual --games 1 --record {name}")
    assert (result.exit_code, "would overwrite" in result.stderr) == (2, True)
    assert Path(name).read_bytes() == content


def test_a_bot_that_prints_leaves_the_json_whole() -> None:
    write_bot("print('hi')\ndef decide(view):\n  os.write(1, b'hm')\n  return Move.STAND")
    stdout, stderr = start("mine.py:decide casual --games 3 --json").communicate()
    assert json.loads(stdout)["games"] == 3
    assert "hi" in stderr
    assert "hm" in stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_a_long_run_cleanly() -> None:
    write_bot("print('loaded', flush=True)\ndef decide(view): return Move.STAND")
    with start("mine.py:decide casual --games 1000000 --record out") as process:
        assert process.stderr
        for _batch in range(3):
            process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        stdout, stderr = process.communicate(timeout=30)
    assert (process.returncode, stdout) == (130, "")
    assert "Traceback" not in stderr
    assert os.listdir() == ["mine.py"]
