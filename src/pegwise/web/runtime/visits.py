"""Counts of page visits, by page and UTC day."""

import logging
import sqlite3
import threading
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pegwise.errors import PegwiseError
from pegwise.words import without_controls

VISITS_FORMAT = 1
VISITS_FILE = "visits.sqlite3"
_MOST_UNSAVED = 10_000
_SCHEMA = """CREATE TABLE IF NOT EXISTS visits (
    date TEXT NOT NULL, page TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (date, page))"""
_ADD = "INSERT INTO visits VALUES (?, ?, ?) ON CONFLICT (date, page) DO UPDATE SET count = count + excluded.count"

logger = logging.getLogger("pegwise")


@dataclass(frozen=True)
class Visits:
    date: str
    page: str
    count: int


class VisitCounter:
    """Writes on a thread of its own, so a slow, full or damaged disk never holds up a page."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / VISITS_FILE
        self._unsaved: Counter[tuple[str, str]] = Counter()
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._closing = self._failing = False
        self._writer = threading.Thread(target=self._run, name="pegwise-visits", daemon=True)

    def start(self) -> None:
        self._writer.start()

    def count(self, day: date, page: str) -> None:
        with self._lock:
            if len(self._unsaved) < _MOST_UNSAVED:
                self._unsaved[day.isoformat(), page] += 1
        self._wake.set()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._writer.join()

    def _run(self) -> None:
        while not self._closing:
            self._wake.wait()
            self._wake.clear()
            self._save()
        self._save()

    def _save(self) -> None:
        with self._lock:
            batch = self._unsaved
            self._unsaved = Counter()
        if not batch:
            return
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, isolation_level=None)) as database, database:
                database.execute("BEGIN IMMEDIATE")
                _check_format(database)
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {VISITS_FORMAT}")
                database.executemany(_ADD, [(*key, count) for key, count in batch.items()])
            self._failing = False
        except (sqlite3.Error, OSError) as error:
            if not self._failing:
                place = without_controls(str(self._path))
                logger.warning("Visits cannot be counted in %s: %s. Play is not affected.", place, error)
            self._failing = True
            with self._lock:
                self._unsaved += batch


def _check_format(database: sqlite3.Connection) -> int:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VISITS_FORMAT:
        raise sqlite3.DatabaseError("it was written by a newer Pegwise")
    return int(version)


def read_visits(data_dir: Path) -> list[Visits]:
    """Raises PegwiseError if the file is there but cannot be read."""
    path = data_dir / VISITS_FILE
    try:
        path.stat()  # Unlike `exists`, this tells a missing file from one in a folder that is out of reach.
        with closing(sqlite3.connect(path)) as database:
            if not _check_format(database):
                return []
            return [Visits(*row) for row in database.execute("SELECT date, page, count FROM visits ORDER BY 1, 2")]
    except FileNotFoundError:
        return []
    except (sqlite3.Error, OSError) as error:
        raise PegwiseError("visits-unreadable", f"The visit counts in {path} cannot be read: {error}.") from None
