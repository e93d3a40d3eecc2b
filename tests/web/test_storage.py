"""The key and the visit counts, and the frozen samples of the server's formats."""

import errno
import json
import os
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from unittest.mock import Mock

import pytest
from fastapi.testclient import TestClient

from pegwise import PegwiseError
from pegwise.web import server
from pegwise.web.app import create_app
from pegwise.web.links import key as key_file
from pegwise.web.links.key import load_key, saving_when_possible
from pegwise.web.links.tokens import Sealer
from pegwise.web.runtime.visits import VisitCounter, Visits, read_visits
from pegwise.web.settings import Settings
from tests.support.plain import DATA
from tests.support.servers import KEY, NOON, wait_until


def test_the_key_is_private_and_kept(tmp_path):
    key = load_key(tmp_path / "new")
    assert load_key(tmp_path / "new") == key != load_key(tmp_path / "other")
    assert [(path.name, stat.S_IMODE(path.stat().st_mode)) for path in (tmp_path / "new").iterdir()] == [
        ("key.json", 0o600)
    ]


def test_starts_that_race_get_one_key(tmp_path):
    with ThreadPoolExecutor(8) as starts:
        for attempt in range(20):
            assert len(set(starts.map(load_key, [tmp_path / str(attempt)] * 8))) == 1


@pytest.mark.parametrize("content", [b"", b"\xff\x00", b"[]", b'{"format": 1, "key": "short"}', b'{"format": 2}'])
def test_a_damaged_key_is_refused_and_left_alone(tmp_path, content):
    (tmp_path / "key.json").write_bytes(content)
    with pytest.raises(PegwiseError, match=r"key\.json (is damaged|was made by a newer)"):
        load_key(tmp_path)
    assert (tmp_path / "key.json").read_bytes() == content


@pytest.mark.parametrize("tokens", ["tokens-1.json", "tokens-2.json"])
def test_the_first_key_and_its_tokens_still_open(tmp_path, tokens):
    shutil.copy(DATA / "key-1.json", tmp_path / "key.json")
    sealer = Sealer(load_key(tmp_path))
    for token, expected in json.loads((DATA / tokens).read_text()).items():
        sealed = sealer.open(token)
        assert [sealed.rules.name, sealed.secret, sealed.day and sealed.day.isoformat()] == expected


def visit(data_dir, *paths):
    with TestClient(create_app(Settings(data_dir=data_dir), lambda: NOON)) as client:
        assert all(client.get(path).status_code == 200 for path in paths)
        token = client.post("/api/v1/games", json={}).json()["token"]
        assert client.post("/api/v1/play", json={"token": token, "guesses": ["1122"]}).status_code == 200


def test_only_pages_are_counted_and_without_their_queries(tmp_path):
    visit(tmp_path, "/", "/stats?who=me", "/stats", "/healthz", "/api/v1/today", "/manifest.webmanifest")
    assert read_visits(tmp_path) == [Visits("2026-03-10", "/", 1), Visits("2026-03-10", "/stats", 2)]


def test_the_first_visits_file_is_carried_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "visits.sqlite3")) as database:
        database.executescript((DATA / "visits-1.sql").read_text())
    visit(tmp_path, "/")
    assert read_visits(tmp_path) == [Visits("2026-03-09", "/helper", 2), Visits("2026-03-10", "/", 8)]


def test_a_damaged_visits_file_stops_nothing_and_is_left_alone(tmp_path):
    (tmp_path / "visits.sqlite3").write_bytes(b"damaged" * 999)
    visit(tmp_path, "/", "/mastermind")
    assert (tmp_path / "visits.sqlite3").read_bytes() == b"damaged" * 999
    with pytest.raises(PegwiseError, match="cannot be read"):
        read_visits(tmp_path)


def full(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


def key_made_on_a_full_disk(data_dir):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        return load_key(data_dir)


def test_a_key_made_on_a_full_disk_is_saved_once_there_is_room(tmp_path, monkeypatch):
    monkeypatch.setattr(key_file, "_SECONDS_BETWEEN_TRIES", 0.01)
    key = key_made_on_a_full_disk(tmp_path)
    with saving_when_possible(Settings(data_dir=tmp_path), key):
        wait_until((tmp_path / "key.json").exists)
        assert load_key(tmp_path) == key


def test_a_late_key_replaces_no_other(tmp_path, caplog):
    with saving_when_possible(Settings(data_dir=tmp_path), key_made_on_a_full_disk(tmp_path)):
        other = load_key(tmp_path)
    assert load_key(tmp_path) == other and "Another key" in caplog.text


def test_the_parent_of_the_workers_saves_their_key_as_it_stops(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr("signal.signal", Mock())
    monkeypatch.setattr(server, "Multiprocess", Mock())
    monkeypatch.setattr("uvicorn.Config", Mock())
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        server.serve(Settings(data_dir=tmp_path, port=0, workers=2), lambda port: disk.undo())
    assert load_key(tmp_path) == os.environ["PEGWISE_KEY"]


def test_a_key_from_the_settings_is_never_written(tmp_path):
    with saving_when_possible(Settings(data_dir=tmp_path, key=KEY), KEY):
        pass
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_stops_nothing(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr(sqlite3, "connect", full)
    visit(tmp_path, "/", "/")
    assert "the key is not saved" in caplog.text and "Visits cannot be counted" in caplog.text
    assert list(tmp_path.iterdir()) == []


def test_counts_that_could_not_be_written_are_written_later(tmp_path, caplog):
    (tmp_path / "visits.sqlite3").mkdir()
    counter = VisitCounter(tmp_path)
    counter.start()
    counter.count(date(2026, 3, 10), "/")
    wait_until(lambda: "cannot be counted" in caplog.text)
    (tmp_path / "visits.sqlite3").rmdir()
    counter.close()
    assert read_visits(tmp_path) == [Visits("2026-03-10", "/", 1)]
