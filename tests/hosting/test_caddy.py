"""One real server behind a real Caddy, set up as docs/hosting.md says."""

import configparser
import os
import shlex
import ssl
import subprocess
from contextlib import ExitStack

import httpx2
import pytest

from tests.support.hosting import GUIDE, is_up, recipe_for
from tests.support.rooms import assert_a_view_waits_for_a_move
from tests.support.servers import free_port, pegwise, serving, wait_until

pytestmark = pytest.mark.hosting
AGENT = "a visitor's browser"


def unit_of_the_recipe():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read_string(recipe_for("ini", {}))
    return unit["Service"]


def test_the_unit_stops_only_its_main_process_and_the_guide_finds_its_counts():
    unit = unit_of_the_recipe()
    assert unit["KillMode"] == "mixed"
    assert f"{unit['Environment'].split()[0]} {unit['ExecStart'].split()[0]} visits\n" in GUIDE.read_text()


def test_the_recipe_serves_https_and_logs_no_visitor(tmp_path):
    http, https, log = free_port(), free_port(), tmp_path / "caddy.log"
    _program, command, *flags = shlex.split(unit_of_the_recipe()["ExecStart"])
    variable, _folder = unit_of_the_recipe()["Environment"].split()[0].split("=")
    assert command == "serve"
    with ExitStack() as stack:
        host = stack.enter_context(serving(*flags, env={variable: str(tmp_path / "data")}))
        # A certificate of Caddy's own, which is given to no trust store, and nothing but loopback.
        local = (
            f"local_certs\nskip_install_trust\nadmin off\nhttp_port {http}\nhttps_port {https}\ndefault_bind 127.0.0.1"
        )
        changes = {
            "{": "{\n" + local,
            "pegwise.example": "localhost",
            "127.0.0.1:8642": host.url.removeprefix("http://"),
        }
        (tmp_path / "Caddyfile").write_text(recipe_for("caddyfile", changes))
        own_folders = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
        caddy = subprocess.Popen(
            ["caddy", "run"], cwd=tmp_path, env=os.environ | own_folders, stderr=stack.enter_context(log.open("w"))
        )
        stack.callback(stack.enter_context(caddy).terminate)
        root = tmp_path / "caddy/pki/authorities/local/root.crt"
        wait_until(lambda: root.exists() and root.stat().st_size, 30)
        options = {"verify": ssl.create_default_context(cafile=root), "trust_env": False}
        client = stack.enter_context(
            httpx2.Client(base_url=f"https://localhost:{https}", headers={"User-Agent": AGENT}, **options)
        )
        wait_until(lambda: is_up(client), 30)

        assert client.get(f"http://localhost:{http}/stats").headers["location"].startswith("https://localhost")
        assert "max-age" in client.get("/").headers["strict-transport-security"]
        assert "pegwiseRelease" in client.get("/service-worker.js").text
        token = client.post("/api/v1/games", json={"secret": "3632"}).json()["token"]
        assert client.post("/api/v1/play", json={"token": token, "guesses": ["3632"]}).json()["status"] == "won"
        assert (tmp_path / "data/key.json").exists()
        assert_a_view_waits_for_a_move(client, client.post("/api/v1/rooms", json={"kind": "duel"}).json(), host.url)
        host.terminate()
        wait_until(lambda: client.get("/mastermind").status_code == 502)
    assert '"page": "/"' in pegwise("visits", "--json", env={variable: str(tmp_path / "data")}).stdout
    assert "serving initial configuration" in log.read_text()
    assert AGENT not in log.read_text() and "remote_" not in log.read_text()
