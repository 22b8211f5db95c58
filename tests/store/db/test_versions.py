import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from sys_tui.store.db.database import Database
from sys_tui.store.db.schema import MIGRATIONS
from sys_tui.store.saved_game import StoreError
from tests.store.db.fixtures.remake import FINISHED, IN_ROOM, LOCAL

LATEST = len(MIGRATIONS)
STEP = "CREATE TABLE made_up (x)"


def install(store, version):
    store.path.parent.mkdir()
    shutil.copyfile(Path(__file__).parent / "fixtures" / f"v{version}.sqlite", store.path)


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


@pytest.mark.parametrize("version", range(1, LATEST + 1))
def test_every_version_opens_whole(store, version):
    install(store, version)
    assert [replace(store.finished_game(r["id"]), id=None) for r in store.records()] == FINISHED
    for room, game in ((False, LOCAL), (True, IN_ROOM)):
        [summary] = store.unfinished(room)
        assert store.claim(summary.id) == replace(game, id=summary.id)
    store.finish(FINISHED[0])
    ann = store.stats("local:ann")
    assert (ann.games, len(ann.trend), store.history_size("local:ann")) == (5, 4, 4)


def test_a_migration_follows_a_private_backup(store, home):
    install(store, LATEST)
    store.finish(FINISHED[0])  # this one is still in the write-ahead log
    before = contents(store.path)
    with closing(Database(store.path, [*MIGRATIONS, (STEP,)])) as newer, newer.transaction() as db:
        db.execute("SELECT * FROM made_up")
    [backup] = home.glob("*backup*")
    assert backup.stat().st_mode & 0o777 == 0o600
    assert contents(backup) == before
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    assert contents(store.path)[0] == LATEST + 1


def test_a_failed_migration_changes_nothing(store):
    install(store, LATEST)
    before = contents(store.path)
    newer = Database(store.path, [*MIGRATIONS, (STEP, "NONSENSE")])
    with pytest.raises(StoreError), newer.transaction():
        pass
    assert contents(store.path) == before
