import signal

import pytest

from sys_tui.ui.terminal.driver import LEAVE
from tests.rig.terminal import GAME, Terminal

QUICK = [*GAME, "--quick", "--speed", "instant", "--seed", "1"]


def test_a_whole_game_by_key_and_mouse():
    with Terminal([*GAME, "--speed", "instant", "--players", "2", "--counters", "1"]) as terminal:
        terminal.click("Start")
        while terminal.wait_for("Play again", "Your turn") == "Your turn":
            terminal.press("s")
            terminal.read_for(0.2)
        terminal.resize((140, 40))
        terminal.wait_until(lambda: "Quit" in terminal.text.splitlines()[-1])
        terminal.send("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("ending", ["\x03", signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_however_it_ends_the_terminal_is_restored(ending):
    with Terminal(QUICK) as terminal:
        terminal.wait_for("Your turn")
        assert terminal.settings != terminal.first_settings
        terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.wait_for_exit() == 0
        assert terminal.received.endswith(LEAVE.encode())
        assert terminal.settings == terminal.first_settings


def test_a_table_that_waits_sends_nothing():
    with Terminal(QUICK) as terminal:
        terminal.wait_for("Your turn")
        terminal.read_for(0.5)
        assert not terminal.read(1.2)
