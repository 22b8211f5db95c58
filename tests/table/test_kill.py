import os
import random
import signal
import subprocess
import sys
import time
from contextlib import closing

from sys_tui.engine.record import ScriptedGame
from sys_tui.store.db.store import Store
from tests.table.endless_player import fingerprint


def stored_view(store, game_id):
    unfinished = game_id in [game.id for game in store.unfinished(room=False)]
    saved = store.claim(game_id) if unfinished else store.finished_game(game_id)
    return ScriptedGame([p.name for p in saved.players], saved.rules, saved.script).view(0)


def test_every_move_that_was_shown_outlives_200_kills(home):
    chance = random.Random(1)
    command = [sys.executable, "-m", "tests.table.endless_player"]
    checked = set()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        for _ in range(200):
            parent.stdin.write(b"\n")
            parent.stdin.flush()
            child = int(parent.stdout.readline())
            # Some die while they open the database, and the rest somewhere in a game.
            shown = [parent.stdout.readline() for _ in range(chance.randrange(7))]
            time.sleep(chance.uniform(0, 0.01))
            os.kill(child, signal.SIGKILL)
            shown += iter(parent.stdout.readline, b"dead\n")

            with closing(Store(home)) as store:
                for game_id, told, seen in (map(int, line.split()) for line in shown):
                    assert fingerprint(stored_view(store, game_id).until(told)) == seen
                    checked.add((game_id, told))
                with store.transaction() as database:
                    assert database.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    assert len(checked) > 100
