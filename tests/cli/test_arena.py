import json
import os
import re
import shlex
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
        ("os._exit(0)", "could not be loaded: it ended its own process"),
        ("def decide(view): os._exit(0)", "ended its own process (game 1, round 1"),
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
    assert sorted({*os.listdir()} - {"home"}) == ["mine.py", "out"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("casual", "give 2 to 20 bots"),
        ("casual " * 21, "not 21"),
        ("casual shrap", "Did you mean 'sharp'"),
        ("casual mine.py", "my_bot.py:decide"),
        ("casual gone.py:decide", "gone.py: No such file"),
        ("casual --again out", "--again takes one bot"),
        ("mine.py:decide --again out", "out"),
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
    assert "[loading mine.py:decide] hi\n" in stderr
    assert "hm" in stderr


def test_each_line_that_a_bot_prints_names_its_game_round_and_seat() -> None:
    write_bot("def decide(view):\n  print(view.round, view.seat, end='')\n  return Move.STAND")
    lines = start("mine.py:decide casual --games 101").communicate()[1].splitlines()
    mark = re.compile(r"\[game (\d+), round (\d+), seat (\d), decide\] \2 \3")
    assert {int(mark.fullmatch(line)[1]) for line in lines} == set(range(1, 102))


def test_a_fault_gives_its_traceback_and_a_line_that_repeats_that_decision() -> None:
    helper = "import random\ndef risk(view):\n  if (luck := random.random()) < 0.01:\n    {}\n"
    Path("helper.py").write_text(helper.format("raise KeyError(luck, hash(view.card.rank))"))
    write_bot("import helper\ndef decide(view):\n  helper.risk(view)\n  return Move.STAND")
    first = start("casual mine.py:decide rookie --seed 1").communicate()[1]
    assert 'helper.py", line 4, in risk' in first
    assert "sys_tui" not in first
    cause = re.search(r"raised KeyError: .* at line 4 of helper.py", first)[0]

    again = shlex.split(first.splitlines()[-1])[2:]
    assert replay(json.loads(Path(again[-1]).read_text())).over
    assert cause in start(" ".join(again)).communicate()[1]
    Path("helper.py").write_text(helper.format("pass"))
    assert "now returns Move.STAND" in start(" ".join(again)).communicate()[0]


def test_an_ordinary_record_has_no_decision_to_repeat() -> None:
    run("casual casual --games 1 --record out")
    result = run("mine.py:decide --again out")
    assert (result.exit_code, "not a game that the arena saved" in result.stderr) == (2, True)


@pytest.mark.parametrize("folders", [("v1", "v2"), (".", "v2")])
@pytest.mark.parametrize("package_file", ["__init__.py", "other.py"])
def test_two_bots_get_their_own_helpers(folders: tuple[str, str], package_file: str) -> None:
    for folder in folders:
        Path(folder, "helper").mkdir(parents=True)
        for name in (package_file, "early.py", "late.py"):
            Path(folder, "helper", name).write_text(f"OWNER = {folder!r}")
        source = f"""import helper.early
def decide(view):
    from helper import early, late
    assert early is helper.early and early.OWNER == late.OWNER == {folder!r}
    return Move.STAND"""
        write_bot(source, f"{folder}/bot.py")
    process = start("{}/bot.py:decide {}/bot.py:decide --games 3".format(*folders))
    assert (process.communicate()[1], process.returncode) == ("", 0)


def test_a_file_that_a_bot_leaves_open_is_written_out() -> None:
    write_bot(
        "notes = open('notes', 'w')\ndef decide(view): return notes.write('x') and Move.STAND"
    )
    assert run("mine.py:decide casual --games 1").exit_code == 0
    assert Path("notes").read_text()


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
