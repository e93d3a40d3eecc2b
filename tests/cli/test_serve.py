import json
import resource
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
import segno

from pegwise import Rules
from pegwise.cli import hosting
from tests.support import plain
from tests.support.effort import slow
from tests.support.servers import fetch, has_solver, patiently, pegwise, serving, wait_until


@pytest.fixture
def env(tmp_path):
    return {"PEGWISE_DATA_DIR": str(tmp_path / "data")}


def test_games_outlive_a_restart_and_the_server_never_loads_the_solver(env):
    with serving(env=env) as first:
        token = fetch(f"{first.url}/api/v1/games", {"secret": "3632"})["token"]
    with serving(env=env) as second:
        assert fetch(f"{second.url}/api/v1/play", {"token": token, "guesses": ["3632"]})["status"] == "won"
        assert "Knuth" in fetch(f"{second.url}/learn/knuth")
        assert patiently(f"{second.url}/api/v1/review", {"secret": "3632", "guesses": ["3632"]})["won"]
        if sys.platform == "linux":
            server = psutil.Process(second.pid)
            assert not has_solver(server) and any(map(has_solver, server.children()))


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGINT), slow(1, signal.SIGTERM), slow(2, signal.SIGTERM)])
def test_counts_are_right_nothing_is_logged_and_the_shutdown_is_clean(env, workers, stop):
    with serving("--workers", workers, env=env, stop=stop) as server, ThreadPoolExecutor(8) as visitors:
        list(visitors.map(fetch, [f"{server.url}/learn?secret-query"] * 120))
        with socket.create_connection(("127.0.0.1", int(server.url.rsplit(":")[-1]))) as upgrade:
            upgrade.sendall(b"GET /nowhere HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n")
            assert b" 101 " not in upgrade.recv(100)
        children = psutil.Process(server.pid).children(recursive=True)
    assert server.returncode == 0
    assert not any(word in server.output for word in ("127.0.0.1", "secret-query", "Traceback", "leaked"))
    wait_until(lambda: not any(child.is_running() and child.status() != "zombie" for child in children), 20)
    visits = json.loads(pegwise("visits", "--json", env=env).stdout)["visits"]
    assert ({row["page"] for row in visits}, sum(row["count"] for row in visits)) == ({"/learn"}, 120)
    assert "/learn" in pegwise("visits", env=env).stdout


def test_a_busy_port_is_a_clear_error(env):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = pegwise("serve", "--no-open", "--port", port, env=env)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"Port {port} is in use" in done.stderr


def test_a_damaged_key_stops_the_start(tmp_path):
    (tmp_path / "key.json").write_text("{")
    done = pegwise("serve", "--no-open", "--port", 0, env={"PEGWISE_DATA_DIR": str(tmp_path)})
    assert (done.returncode, "is damaged" in done.stderr, (tmp_path / "key.json").read_text()) == (2, True, "{")


@pytest.mark.parametrize(
    ("flags", "settings", "cause"),
    [
        (["--port", 70000], {}, "--port"),
        (["--public-url", "pegs"], {}, "--public-url"),
        ([], {"PEGWISE_KEY": "x"}, "PEGWISE_KEY"),
    ],
)
def test_bad_settings_are_named(flags, settings, cause):
    done = pegwise("serve", "--no-open", *flags, env=settings)
    assert done.returncode == 2
    assert done.stderr.startswith(f"Error: {cause} is not valid")


def test_the_terminal_and_the_site_share_a_private_daily(env):
    env |= {"PEGWISE_DAILY_SEED": "ours"}

    def secrets():
        token = fetch(f"{server.url}/api/v1/games", {"rules": "digits4", "daily": "today"})["token"]
        played = pegwise("play", "--daily", "--rules", "digits4", "--json", stdin="resign\n", env=env)
        return json.loads(played.stdout)["secret"], fetch(
            f"{server.url}/api/v1/play", {"token": token, "resign": True}
        )["secret"]

    with serving(env=env) as server:
        # Twice, since midnight may fall within one try.
        assert any(terminal == site for terminal, site in (secrets(), secrets()))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_thousand_easy_guesses_and_their_review_fit_under_a_memory_cap(env):
    guesses = plain.codes(Rules.parse("digits4"))[::5][:1000]
    game = {"guesses": guesses, "difficulty": "easy"}
    with serving(env=env | {"OPENBLAS_NUM_THREADS": "1"}) as server:
        patiently(f"{server.url}/api/v1/suggest", {})
        for process in [psutil.Process(server.pid), *psutil.Process(server.pid).children()]:
            process.rlimit(resource.RLIMIT_DATA, (500 * 2**20,) * 2)
        token = fetch(f"{server.url}/api/v1/games", {"rules": "digits4", "secret": guesses[-1]})["token"]
        assert fetch(f"{server.url}/api/v1/play", game | {"token": token})["status"] == "won"
        review = patiently(f"{server.url}/api/v1/review", game | {"rules": "digits4", "secret": guesses[-1]})
    assert review["par"] + review["loss"] - review["luck"] == pytest.approx(1000)


def test_a_server_for_the_network_prints_its_address_with_a_qr_code(monkeypatch, capsys):
    def adapter(*addresses):
        return SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])

    adapters = [adapter("127.0.0.1", ("fe80::1", 0, 2)), adapter("172.17.0.1", "169.254.3.4"), adapter("192.168.1.20")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("pegwise.web.server.serve", lambda settings, announce: announce(8642))
    hosting.serve(no_open=True)
    assert len(capsys.readouterr().out.splitlines()) == 1
    hosting.serve(host="0.0.0.0", no_open=True)
    _, nearby, *picture = capsys.readouterr().out.splitlines()
    assert nearby == "On your network it is at http://192.168.1.20:8642 or http://172.17.0.1:8642"
    squares = [[char not in light for char in line] for line in picture for light in ("█▀", "█▄")]
    expected = [list(map(bool, row)) for row in segno.make_qr("http://192.168.1.20:8642").matrix_iter()]
    assert squares[: len(expected)] == expected
