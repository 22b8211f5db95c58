import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from sys_tui.cli import main
from sys_tui.store.db.store import Store
from sys_tui.store.saved_game import StoreError
from tests.store.db.sample_games import played


def back_up(path):
    return CliRunner().invoke(main, ["backup", str(path)])


def test_a_backup_made_during_play_is_whole_and_private(home, tmp_path):
    (restored := tmp_path / "restored").mkdir()
    with closing(Store(home)) as store:
        for number in (1, 2):
            store.finish(played(number))
            with store.transaction():
                assert back_up(restored / "games.sqlite").exit_code == 0
    assert [path.stat().st_mode & 0o777 for path in restored.iterdir()] == [0o600]
    with closing(Store(restored)) as store:
        assert store.history_size(None) == 2


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no database"), (b"", "empty"), (b"x" * 999, "damaged")]
)
def test_a_good_backup_is_never_replaced_by_a_bad_one(home, tmp_path, content, cause):
    with closing(Store(tmp_path)) as good:
        good.finish(played(1))
    before = good.path.read_bytes()
    if content is not None:
        home.mkdir()
        Store(home).path.write_bytes(content)
    result = back_up(good.path)
    assert (result.exit_code, cause in result.stderr, good.path.read_bytes()) == (2, True, before)


def test_only_a_backup_is_written_over(home, tmp_path):
    with closing(Store(home)) as store:
        store.finish(played(1))
    (notes := tmp_path / "notes").write_text("mine")
    for path, cause in (
        (notes, "no backup"),
        (store.path, "itself"),
        (tmp_path / "a" / "b", "no such"),
    ):
        assert cause in back_up(path).stderr
    assert notes.read_text() == "mine"


def test_a_save_reaches_the_disk_on_macos_too(home):
    with closing(Store(home)) as store, store.transaction() as database:
        assert database.execute("PRAGMA fullfsync").fetchone()[0] == 1


def test_an_sqlite_that_is_too_old_is_named(home, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 23, 1))
    with pytest.raises(StoreError, match=r"SQLite 3\.24"):
        Store(home).history_size(None)
