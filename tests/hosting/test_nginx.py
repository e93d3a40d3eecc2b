"""Two real servers behind a real nginx, set up as docs/hosting.md says."""

import json
import shutil
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx2
import psutil
import pytest

from tests.support import plain
from tests.support.hosting import is_up, recipe_for
from tests.support.rooms import assert_a_view_waits_for_a_move, duel_through_a_fault, redis_server
from tests.support.servers import KEY, free_port, search_process, serving, wait_until

pytestmark = pytest.mark.hosting


def write_configuration(folder, http, https, hosts):
    recipe = recipe_for(
        "nginx",
        {
            "listen 80": f"listen 127.0.0.1:{http}",
            "listen 443": f"listen 127.0.0.1:{https}",
            "/etc/ssl/pegwise": str(folder),
            "127.0.0.1:8642": hosts[0].url.removeprefix("http://"),
            "127.0.0.1:8643": hosts[1].url.removeprefix("http://"),
        },
    )
    temporary = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    # Like a stock nginx, this one logs everything that the recipe does not turn off.
    logs = f"access_log {folder}/access.log; error_log {folder}/error.log info;"
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/pid; events {{}} http {{ {temporary} {logs} {recipe} }}"
    )
    certificate = ["-out", folder / "fullchain.pem", "-keyout", folder / "privkey.pem", "-subj", "/CN=pegwise.example"]
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *certificate, *names], check=True)


@pytest.fixture
def site(tmp_path):
    """(a client of nginx, the port of its plain HTTP, the two hosts)"""
    http, https = free_port(), free_port()
    with ExitStack() as stack:
        redis = stack.enter_context(redis_server(tmp_path))
        shared = {"PEGWISE_KEY": KEY, "PEGWISE_DAILY_SEED": "ours", "PEGWISE_ROOMS_URL": redis.url}
        hosts = [stack.enter_context(serving(env=shared | {"PEGWISE_DATA_DIR": str(tmp_path / name)})) for name in "ab"]
        write_configuration(tmp_path, http, https, hosts)
        nginx = [shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"]
        stack.callback(stack.enter_context(subprocess.Popen(nginx)).terminate)
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        client = stack.enter_context(
            httpx2.Client(base_url=f"https://127.0.0.1:{https}", verify=trust, trust_env=False, timeout=90)
        )
        wait_until(lambda: is_up(client))
        yield client, http, hosts
    assert "127.0.0.1" not in (tmp_path / "access.log").read_text() + (tmp_path / "error.log").read_text()


def post_until_whole(client, path, body):
    """nginx cannot turn to the other host once it has passed on the headers. The browser then asks again."""
    with client.stream("POST", path, json=body) as answer, suppress(httpx2.RemoteProtocolError):
        return json.loads(answer.raise_for_status().read())
    return client.post(path, json=body).raise_for_status().json()


def test_stuck_searches_on_both_hosts_stop_no_guess(site):
    client, _, hosts = site
    for host in hosts:
        search_process(host).suspend()
    game = {"secret": "3632", "guesses": ["1122"]}
    with ThreadPoolExecutor(2) as asking:
        stuck = list(asking.map(lambda _: client.post("/api/v1/review", json=game), hosts))
    assert [(answer.status_code, answer.json()["type"]) for answer in stuck] == [(503, "search-timeout")] * 2
    token = client.post("/api/v1/games", json={"secret": "3632"}).json()["token"]
    assert client.post("/api/v1/play", json={"token": token, "guesses": ["1122"]}).status_code == 200
    wait_until(lambda: client.post("/api/v1/review", json=game).status_code == 200)
    assert client.get("/mastermind/", follow_redirects=True).url == client.base_url.join("/mastermind")


@pytest.mark.parametrize("victim", [0, 1])
def test_killing_a_host_in_mid_game_loses_no_guess(site, tmp_path, victim):
    client, http, hosts = site
    assert client.get(f"http://127.0.0.1:{http}/stats").headers["location"] == "https://pegwise.example/stats"
    for _ in range(4):
        assert "script-src 'self'" in client.get("/").headers["content-security-policy"]
    wait_until(lambda: all((tmp_path / name / "visits.sqlite3").exists() for name in "ab"))  # Both are in use.

    def play(player):
        """One game. nginx alone must hide every failure but a body that is cut off."""
        token = post_until_whole(client, "/api/v1/games", {"rules": "digits4", "secret": "4271"})["token"]
        guesses = []
        for guess in [*(f"012{digit}" for digit in "3456789" * 3), "4271"]:
            guesses.append(guess)
            if (player, len(guesses)) == (0, 10):
                children.extend(psutil.Process(hosts[victim].pid).children())
                hosts[victim].kill()
            view = post_until_whole(client, "/api/v1/play", {"token": token, "guesses": guesses})
            assert [(turn["black"], turn["white"]) for turn in view["turns"]] == [
                plain.score("4271", g) for g in guesses
            ]
        return view["status"]

    children = []
    with ThreadPoolExecutor(6) as players:
        assert list(players.map(play, range(6))) == ["won"] * 6
    assert hosts[victim].wait() < 0
    wait_until(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))


@pytest.mark.parametrize("victim", [0, 1])
def test_two_browsers_finish_a_duel_though_a_host_is_killed(site, browser_type, victim):
    client, _, hosts = site
    duel_through_a_fault(browser_type, str(client.base_url).rstrip("/"), hosts[victim].kill)
    assert hosts[victim].wait() < 0


def test_a_view_waits_through_nginx_for_a_move_on_either_host(site):
    client, _, hosts = site
    room = client.post("/api/v1/rooms", json={"kind": "race"}).json()
    for host in hosts:
        assert_a_view_waits_for_a_move(client, room, host.url)
