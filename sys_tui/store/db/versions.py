"""Telling which release wrote a database, and bringing it up to date."""

import os
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from sys_tui.store.db.faults import PATIENCE, DamageError
from sys_tui.store.db.schema import APPLICATION_ID, Migration
from sys_tui.store.saved_game import StoreError

_SQLITE_HEADER = b"SQLite format 3\0"
_IDENTITY = """SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_master)
    FROM pragma_user_version, pragma_application_id"""


def checked_version(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    """The schema's version, 0 for an empty database. Refuses one that is not ours to change."""
    version, application, has_tables = connection.execute(_IDENTITY).fetchone()
    if (version or has_tables) and (application != APPLICATION_ID or version < 1):
        raise StoreError(f"the database is damaged, or another program's: {path}")
    if version > latest:
        raise StoreError(f"the database is from a newer release of sys-tui: {path}")
    return int(version)


def migrate(connection: sqlite3.Connection, path: Path, migrations: Sequence[Migration]) -> None:
    """Run every step that the database lacks, or none of them."""
    latest = len(migrations)
    if checked_version(connection, path, latest) == latest:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Another process may have done it while we waited for the lock.
        version = checked_version(connection, path, latest)
        if 0 < version < latest:
            back_up(path, path.with_name(f"{path.name}.v{version}.backup"))
        for migration in migrations[version:]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {latest}")


def back_up(path: Path, backup: Path) -> None:
    """Copy the database. The copy is private from the start, and named only once it is whole."""
    if backup.exists() and backup.samefile(path):
        raise StoreError(f"{backup} is the database itself")
    if backup.exists() and backup.stat().st_size:
        with backup.open("rb") as older:
            if older.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise StoreError(f"{backup} exists and is no backup; choose another name")
    descriptor, draft = tempfile.mkstemp(dir=backup.parent, prefix=backup.name)
    os.close(descriptor)
    try:
        # SQLite cannot copy from the connection that holds the write lock.
        with (
            closing(sqlite3.connect(path, timeout=PATIENCE)) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            if not source.execute(_IDENTITY).fetchone()[0]:
                raise StoreError(f"the database is empty: {path}")
            source.backup(copy)
            if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise DamageError(path)
        os.replace(draft, backup)
    finally:
        Path(draft).unlink(missing_ok=True)
