"""Rooms in a file, which the workers of one host share."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pegwise.rooms.stores import StoreError

ROOMS_FILE = "rooms.sqlite3"
ROOMS_FORMAT = 1
_SECONDS_FOR_A_LOCK = 2
_SETUP = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS rooms (
        tick INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, expires REAL NOT NULL, room TEXT NOT NULL);
    CREATE INDEX IF NOT EXISTS by_expiry ON rooms (expires);
    PRAGMA user_version = {ROOMS_FORMAT};
    COMMIT;
"""
# A room's row is replaced, and so gets the next tick.
_SWAP = """REPLACE INTO rooms (code, expires, room) SELECT :code, :expires, :new
    WHERE (SELECT room FROM rooms WHERE code = :code) IS :old"""


def _set_up(connection: sqlite3.Connection, tries: int = 5) -> None:
    """SQLite waits for no lock while it turns a new file to WAL, which two workers may do at once."""
    try:
        connection.executescript(_SETUP)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries:
            raise
        time.sleep(0.01)
        _set_up(connection, tries - 1)


class SqliteStore:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / ROOMS_FILE
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def read(self, code: str) -> str | None:
        with self._database() as database:
            found = database.execute("SELECT room FROM rooms WHERE code = ?", [code]).fetchall()
        return found[0][0] if found else None

    def swap(self, code: str, old: str | None, new: str, now: float, expires: float) -> bool:
        with self._database() as database:
            return database.execute(_SWAP, {"code": code, "old": old, "new": new, "expires": expires}).rowcount > 0

    def changed_since(self, tick: int) -> tuple[int, list[str]]:
        with self._database() as database:
            ((latest,),) = database.execute("SELECT coalesce(max(tick), 0) FROM rooms").fetchall()
            return latest, [code for (code,) in database.execute("SELECT code FROM rooms WHERE tick > ?", [tick])]

    def sweep(self, now: float) -> int:
        if not os.path.exists(self._path):  # noqa: PTH110 - it never raises. A site with no room yet has no file.
            return 0
        with self._database() as database:
            if database.execute("DELETE FROM rooms WHERE expires <= ?", [now]).rowcount:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()  # The log holds their earlier texts.
            ((left,),) = database.execute("SELECT count(*) FROM rooms").fetchall()
        return int(left)

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """After a fault it is opened afresh, so a damaged file can be moved away while the server runs."""
        with self._lock:
            try:
                yield self._connection or self._connect()
            except (sqlite3.Error, OSError) as error:
                self._disconnect()
                raise StoreError(f"{self._path}: {error}") from None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path.touch(mode=0o600)
        self._connection = sqlite3.connect(
            self._path, _SECONDS_FOR_A_LOCK, isolation_level=None, check_same_thread=False
        )
        if self._connection.execute("PRAGMA user_version").fetchall()[0][0] > ROOMS_FORMAT:
            raise sqlite3.DatabaseError("it was written by a newer Pegwise")
        _set_up(self._connection)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
