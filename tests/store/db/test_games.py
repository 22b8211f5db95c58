import subprocess
import sys
from dataclasses import replace

import pytest

from sys_tui.engine.record import replay
from sys_tui.store.saved_game import Note, StoreError
from tests.store.db.sample_games import BO, CY, played

PRELUDE = """
import sys, pathlib
from sys_tui.store.db.store import Store
from tests.store.db.sample_games import played
store = Store(pathlib.Path(sys.argv[1]))
"""


@pytest.fixture
def start(home, pytestconfig):
    """Runs code in another process, which has a `store` in the same folder."""
    return lambda code: subprocess.Popen(
        [sys.executable, "-c", PRELUDE + code, home],
        cwd=pytestconfig.rootpath,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


def test_a_game_comes_back_as_last_saved(store, rival):
    game_id = store.save(played(moves=1))
    later = played(moves=5, id=game_id, seed=2**70, notes=(Note(1, "é"),), room={"a": [1]})
    store.save(later)
    store.close()
    assert rival.unfinished(room=False) == []
    assert [game.id for game in rival.unfinished(room=True)] == [game_id]
    assert rival.claim(game_id) == later


def test_a_held_game_is_nobody_elses_until_released(store, rival):
    game = played(moves=1, id=store.save(played(moves=1)))
    rival.release(game.id)
    assert rival.unfinished(room=False) == []
    attempts = [(rival.claim, game.id), (rival.abandon, game.id), (rival.save, game)]
    for attempt, argument in [*attempts, (rival.finish, played(id=game.id))]:
        with pytest.raises(StoreError, match="open in another copy"):
            attempt(argument)
    store.release(game.id)
    assert rival.claim(game.id) == game


def test_a_stale_copy_cannot_wipe_out_moves(store, rival):
    game_id = store.save(played(moves=1))
    store.release(game_id)
    rival.save(played(moves=3, id=game_id))
    rival.close()
    with pytest.raises(StoreError, match="has gone on"):
        store.save(played(moves=2, id=game_id))


def test_a_hold_dies_with_its_process(store, start, home):
    with start("print(store.save(played(moves=2)), flush=True); input()") as holder:
        game_id = int(holder.stdout.readline())
        assert store.unfinished(room=False) == []
        holder.kill()
    assert store.claim(game_id) == played(moves=2, id=game_id)
    store.close()
    assert list(home.glob("holders/*.lock")) == []


def test_many_processes_create_and_write_at_once(store, start):
    work = "for n in range(8): store.finish(played(n, id=store.save(played(n, moves=1))))"
    writers = [start(f"print(flush=True); input()\n{work}") for _ in range(4)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0] * 4
    assert store.history_size(None) == store.stats("local:ann").games == 32


def test_only_finished_games_are_given_out(store):
    playing, abandoned = store.save(played(moves=1)), store.save(played(moves=1))
    store.abandon(abandoned)
    causes = {playing: "not finished", abandoned: "abandoned", 9: "no game 9", 10**30: "so large"}
    for game_id, cause in causes.items():
        with pytest.raises(StoreError, match=cause):
            store.finished_game(game_id)
    with pytest.raises(StoreError, match="not over"):
        store.finish(played(moves=1))
    assert list(store.records()) == store.history(None, 0, 9) == []


def test_history_and_records_follow_the_order_of_finishing(store):
    slow = store.save(played(moves=1))
    with store.transaction():
        ids = [store.finish(played(number, players=(BO, CY))) for number in range(60)]
    ids.append(store.finish(played(id=slow)))
    assert [game.id for game in store.history(None, 1, 3)] == ids[-2:-5:-1]
    assert [game.id for game in store.history("local:ann", 0, 9)] == [slow]
    assert store.history(None, 61, 9) == []
    records = list(store.records())
    assert [record["id"] for record in records] == ids
    assert records[-1]["players"][1] == {"name": "Bo", "bot": "sharp"}
    assert replay(records[-1]).script == played().script
    assert store.finished_game(slow) == replace(played(), id=slow)


def test_screens_cost_the_same_however_many_games_there_are(store):
    def steps_after(games):
        steps = []
        with store.transaction() as db:
            for number in range(games):
                store.finish(played(number))
            db.set_progress_handler(lambda: steps.append(1), 1)
            store.unfinished(room=False)
            store.history("local:ann", 0, 5)
            store.history_size(None)
            store.stats("local:ann")
            store.leaderboard()
            db.set_progress_handler(None, 1)
        return len(steps)

    few = steps_after(10)
    assert steps_after(100) <= few
