import json

from sys_tui import Game, Move
from tests.rig.terminal import GAME, Terminal


def record(name):
    game = Game([name, "Bo"], seed=1)
    while not game.over:
        game.play(Move.STAND)
    return json.dumps(game.record())


def test_at_a_terminal_plain_replay_asks_which_game(tmp_path):
    (path := tmp_path / "games.jsonl").write_text(f"{record('Ann')}\n{record('Zed')}\n")
    with Terminal([*GAME, "replay", "--plain", str(path)]) as terminal:
        terminal.wait_for("2 games. Which one")
        terminal.send("2\r")
        terminal.wait_for("Game over")
    assert b"Zed" in terminal.received
    assert b"Ann" not in terminal.received
