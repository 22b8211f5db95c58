"""Up to SQLite 3.51.2, a checkpoint must never overlap a write."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from sys_tui.store.db.checkpoints import LOG_BYTES

ROW_BYTES = LOG_BYTES // 3


def write(store, rows):
    for _ in range(rows):
        with store.transaction() as db:
            db.execute("CREATE TABLE IF NOT EXISTS filler (x)")
            db.execute("INSERT INTO filler VALUES (zeroblob(?))", [ROW_BYTES])


@pytest.fixture
def before_checkpoints(monkeypatch):
    """Functions to call as each checkpoint begins."""
    hooks = []

    class Watched(sqlite3.Connection):
        def execute(self, statement, *values):
            for hook in hooks if "wal_checkpoint" in statement else ():
                hook()
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Watched))
    return hooks


def test_nobody_can_write_during_a_checkpoint_and_the_log_stays_short(store, before_checkpoints):
    def try_to_write():
        with (
            closing(sqlite3.connect(store.path, timeout=0)) as other,
            pytest.raises(sqlite3.OperationalError, match="locked"),
        ):
            other.execute("BEGIN IMMEDIATE")
        refusals.append(True)

    refusals = []
    before_checkpoints.append(try_to_write)
    write(store, 10)
    assert len(refusals) == 3
    assert store.path.with_name("games.sqlite-wal").stat().st_size <= LOG_BYTES


def test_a_failed_checkpoint_fails_no_save_and_sqlite_makes_none_itself(store, before_checkpoints):
    def fail():
        raise sqlite3.OperationalError("database or disk is full")

    before_checkpoints.append(fail)
    write(store, 5)
    assert store.path.stat().st_size < ROW_BYTES
    before_checkpoints.clear()
    write(store, 1)
    assert store.path.stat().st_size > 6 * ROW_BYTES
