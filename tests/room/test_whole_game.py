"""A game between a screen and a script, over real ssh. .ci/versions runs this on other versions."""

import json
import subprocess

from tests.rig.server import running_room
from tests.rig.terminal import GAME, Terminal
from tests.room.openssh import PlainClient, wait


def test_a_whole_game_is_played_stored_and_rated(home):
    with (
        running_room(home, "--speed", "instant", "--turn-seconds", "0") as room,
        PlainClient(room.ssh("Ann", "table", "den")) as ann,
    ):
        ann.send("bot shark\nset counters 2\n")
        ann.wait_for("Counters: 2")
        with Terminal(room.ssh("किरण", "table", "den", terminal=True)) as screen:
            screen.wait_for("Waiting for Ann")
            ann.send("start\n" + "s\n" * 99)
            while screen.wait_for("Your turn", "Play again") == "Your turn":
                screen.press("c")
                screen.read_for(0.3)
            wait([ann], lambda: "Standings" in ann.text)
            screen.send("r")
            screen.wait_for("Review")
        assert "crashed" not in room.log
    printed = subprocess.run([*GAME, "stats", "--json"], capture_output=True, check=True).stdout
    assert [len(player["trend"]) for player in json.loads(printed)["players"]] == [1, 1, 1]


def test_the_local_game_remembers_its_setup(home):
    for name in (["--name", "Zoë"], []):
        with Terminal([*GAME, "--speed", "instant", *name]) as terminal:
            terminal.wait_for("Zoë")
            terminal.send("\r")
            terminal.wait_for("Your turn")
            terminal.send("\x03")
            assert terminal.wait_for_exit() == 0
