"""Seeded plain-mode sessions, whose transcripts were written by release 475bb58."""

import os
import subprocess

from tests.rig.terminal import GAME

MOVES = "s\nc\nc\ns\n" * 100
SEEDED = "--plain --name Ann --seed"

# Each is a settings file, then the options and the input of one run after another.
SCRIPTS = {
    "alone": ("", [(f"{SEEDED} 1 --quick", "w\nh\nh\nrules\nxyzzy\n" + MOVES)]),
    "house-rules": ("", [(f"{SEEDED} 2 --rules poker-night --players 7 --bots sharp", MOVES)]),
    "third-seat": (
        'players = [{name="Bo", bot="shark"}, {name="Cy", bot="rookie"}, {name="Ann"}]',
        [(f"{SEEDED} 3", MOVES)],
    ),
    "hot-seat": (
        'players = [{name="Bo", bot="casual"}, {name="Ann"}, {name="Bea"}, {name="Cal"}]',
        [(f"{SEEDED} 4 --counters 2", "h\n" + MOVES)],
    ),
    "between-games": (
        "",
        [
            (f"{SEEDED} 5 --quick --players 3 --counters 2", "q\n"),
            (f"{SEEDED} 5", "history\nstats\ntop\nresume\n" + MOVES),
            (f"{SEEDED} 6 --quick", "c\n"),
            (
                f"{SEEDED} 7",
                "history\nreview\nreplay 1\nreplay 2\nstats\ntop\nabandon\nresume\nw\nplayers 1\n"
                "players 3\nseat 2 person\nname 2 Zoë\nname 3 ann\nset king block\n"
                "set deck shuffle\nset king jump\nlesson\nc\ns\nc\nc\ns\nc\ns\nc\n",
            ),
        ],
    ),
}


def transcript(name, home):
    settings, runs = SCRIPTS[name]
    home.mkdir()
    (home / "settings.toml").write_text(settings, encoding="utf-8")
    environment = os.environ | {"SYS_TUI_HOME": str(home), "LC_ALL": "C.UTF-8"}
    told = ""
    for options, typed in runs:
        command = [*GAME, *options.split()]
        done = subprocess.run(
            command, input=typed.encode(), capture_output=True, timeout=60, env=environment
        )
        assert (done.returncode, done.stderr) == (0, b"")
        told += f"$ sys-tui {options}\n{done.stdout.decode()}"
    return told
