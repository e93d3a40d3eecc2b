import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from pegwise.web.app import create_app
from pegwise.web.settings import Settings
from tests.support.problems import assert_problem
from tests.support.rooms import Seat, redis_server
from tests.support.servers import KEY, NOON, free_port, pegwise, serving

SAMPLE = Path(__file__).parents[1] / "data/rooms-1.sql"


def site(**settings):
    return TestClient(create_app(Settings(key=KEY, **settings), lambda: NOON))


def test_a_duel_by_the_documented_fields(post, client):
    room = post("rooms", kind="duel", rules="classic", name=" Fox\u202e\n<b> ").json()
    path, fox = f"rooms/{room['code'].lower()}", room["seat"]
    assert client.get(f"/api/v1/{path}").json() == {"kind": "duel", "rules": "4x6", "maker": "Fox <b>"}
    wren = post(f"{path}/join", name="Wren").json()["seat"]
    assert_problem(post(f"{path}/join", name="Late"), 409, "room-full")
    assert post(f"{path}/moves", seat=fox, secret="rrbg").json()["status"] == "waiting"
    view = post(f"{path}/moves", seat=wren, secret="3632").json()
    assert (view["status"], view["you"], view["turn"]) == ("playing", 1, 0)
    assert [player["secret"] for player in view["players"]] == [None, "3632"]
    assert_problem(post(f"{path}/moves", seat=wren, guess="1123", row=1), 409, "out-of-turn")
    assert_problem(post(f"{path}/moves", seat="nobody", guess="1123", row=1), 403, "seat-invalid")
    first, again = (post(f"{path}/moves", seat=fox, guess="3632", row=1).json() for _ in "ab")
    assert first == again
    post(f"{path}/moves", seat=wren, guess="1123", row=1)
    view = post(f"{path}/view", seat=fox, after=first["version"]).json()
    assert (view["status"], view["turn"], view["winner"]) == ("over", None, None)
    assert [(player["guesses"], player["secret"]) for player in view["players"]] == [(1, "1123"), (1, "3632")]


def test_a_join_with_a_seat_of_ones_own_can_be_repeated(post):
    path = f"rooms/{post('rooms', kind='duel').json()['code']}/join"
    assert [post(path, seat="s" * 24).json() for _ in "ab"] == [{"seat": "s" * 24}] * 2
    assert_problem(post(path, seat="short"), 422, "request-invalid")


@pytest.mark.parametrize("kind", ["duel", "race"])
def test_an_odd_number_or_text_in_a_real_room_never_gives_a_5xx(post, kind):
    room = post("rooms", kind=kind).json()
    odd_moves = [{"guess": "1234", "row": number} for number in (-1, 0, 10**30)]
    odd_moves += [{name: text, "row": 1} for name in ("guess", "secret") for text in ("", "\0", "9" * 5000)]
    odd_moves += [{"remove": 10**30}, {"end": True}, {"rematch": True}, {"claim": True}, {"start": True, "round": -1}]
    for move in odd_moves:
        assert post(f"rooms/{room['code']}/moves", seat=room["seat"], **move).status_code in (200, 409, 422), move
    assert_problem(post("rooms/NOTHER/view", seat=room["seat"]), 404, "room-unknown")


def test_the_first_stored_rooms_play_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        database.executescript(SAMPLE.read_text())
        codes = [code for (code,) in database.execute("SELECT code FROM rooms ORDER BY tick")]
    with site(data_dir=tmp_path) as client:
        for code, row in zip(codes, (1, 2), strict=True):
            move = {"seat": "the seat of Wren, frozen", "guess": "3632", "row": row}
            view = client.post(f"/api/v1/rooms/{code}/moves", json=move).json()
            assert {player["name"]: player["cracked"] for player in view["players"]} == {"Fox": False, "Wren": True}


@pytest.mark.parametrize("store", ["redis", "sqlite"])
def test_while_the_store_is_down_rooms_say_so_and_the_rest_plays_on(tmp_path, caplog, store):
    (tmp_path / "rooms.sqlite3").write_text("damaged" * 100)
    with site(data_dir=tmp_path, rooms_url=f"redis://127.0.0.1:{free_port()}" if store == "redis" else None) as client:
        for route, body in (("rooms", {"kind": "duel"}), ("rooms/KM47XP/view", {"seat": "a", "after": 1})):
            assert_problem(client.post(f"/api/v1/{route}", json=body), 503, "rooms-unavailable", "other way to play")
        assert client.get("/healthz").status_code == client.post("/api/v1/games", json={}).status_code == 200
        assert caplog.text.count("The store of live rooms fails") == 1
        (tmp_path / "rooms.sqlite3").unlink()
        assert client.post("/api/v1/rooms", json={"kind": "duel"}).is_success == (store == "sqlite")


@pytest.mark.hosting
def test_rooms_go_on_after_redis_has_restarted(tmp_path):
    port = free_port()
    with site(data_dir=tmp_path, rooms_url=f"redis://127.0.0.1:{port}") as client:
        with redis_server(tmp_path, port):
            room = client.post("/api/v1/rooms", json={"kind": "duel"}).json()
        assert client.post(f"/api/v1/rooms/{room['code']}/view", json=room).status_code == 503
        with redis_server(tmp_path, port):
            assert client.post(f"/api/v1/rooms/{room['code']}/view", json=room).json()["status"] == "waiting"


def test_an_address_that_is_not_of_redis_stops_the_start_without_showing_its_password():
    started = pegwise("serve", "--no-open", env={"PEGWISE_ROOMS_URL": "postgres://user:hunter2@127.0.0.1/rooms"})
    assert started.returncode == 2
    assert "PEGWISE_ROOMS_URL is not valid" in started.stderr and "hunter2" not in started.stderr


def test_a_waiting_view_does_not_hold_up_a_stop(tmp_path):
    with ThreadPoolExecutor(1) as waiting:
        with serving(env={"PEGWISE_DATA_DIR": str(tmp_path)}) as server:
            seat = Seat.opening(server.url, "duel")
            view = waiting.submit(seat.view, after=1)
            seat.view()
        assert isinstance(view.exception(), OSError)
    assert "Cancel" not in server.output and "Traceback" not in server.output
