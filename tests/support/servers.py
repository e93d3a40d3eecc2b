"""Real servers for tests, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from datetime import datetime

import psutil
import uvicorn

from pegwise.web.app import create_app
from pegwise.web.runtime.connections import LimitedConnection
from pegwise.web.settings import Settings

NOON = datetime.fromisoformat("2026-03-10T12:00:00Z")
KEY = "a key that is only for tests"
PEGWISE = [sys.executable, "-m", "pegwise"]


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.05)
    return result


def heed_ctrl_c():
    """For a child process. A script's background job ignores SIGINT, and passes that on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def fetch(url, body=None):
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(
        urllib.request.Request(url, data, {"Content-Type": "application/json"}), timeout=60
    ) as got:
        return json.load(got) if "json" in got.headers["content-type"] else got.read().decode()


def patiently(url, body):
    def attempt():
        try:
            return fetch(url, body)
        except urllib.error.HTTPError as error:
            assert error.code == 503
            return None

    return wait_until(attempt, 300)


def has_solver(process):
    return any("llvmlite" in region.path for region in process.memory_maps())


def search_process(server):
    """The process that searches for a `serving` server, once it is warm."""
    patiently(f"{server.url}/api/v1/suggest", {})
    return next(filter(has_solver, psutil.Process(server.pid).children()))


def pegwise(*arguments, stdin="", env=None):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*PEGWISE, *map(str, arguments)], input=data, capture_output=True, env=os.environ | (env or {})
    )
    outputs = (output.decode().replace(os.linesep, "\n") for output in (done.stdout, done.stderr))
    return subprocess.CompletedProcess(done.args, done.returncode, *outputs)


@contextmanager
def serving(*flags, env=None, cwd=None, stop=signal.SIGINT):
    """`pegwise serve` in a process of its own, with the address that it printed as `url`."""
    process = subprocess.Popen(
        [*PEGWISE, "serve", "--no-open", "--port", "0", *map(str, flags)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | (env or {}),
        cwd=cwd,
        preexec_fn=heed_ctrl_c,
    )
    try:
        line = process.stdout.readline()
        assert "http://" in line, line + process.stdout.read()
        process.url = next(word for word in line.split() if word.startswith("http://"))
        assert fetch(f"{process.url}/healthz")
        yield process
    finally:
        process.send_signal(stop)
        process.output = process.communicate(timeout=30)[0]


class Server:
    """A server on a thread, with a clock that the test sets."""

    def __init__(self, data_dir):
        self.data_dir, self.now, self.port = data_dir, NOON, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread, self.is_standard = None, False

    def start(self, key=KEY, **settings):
        self.stop()
        self.is_standard = key == KEY and not settings
        app = self.app = create_app(Settings(data_dir=self.data_dir, key=key, **settings), lambda: self.now)
        self.site = app.state.site
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(app, port=self.port, log_level="warning", ws="none", http=LimitedConnection)
        )
        self._thread = threading.Thread(target=self._uvicorn.run, daemon=True)
        self._thread.start()
        wait_until(lambda: self._uvicorn.started)

    def stop(self):
        self.is_standard = False
        if self._thread:
            self._uvicorn.should_exit = True
            self._thread.join()
            self._thread = None

    def wait_for_solver(self):
        wait_until(lambda: self.site.searches.ready, 300)

    def set_time(self, moment):
        self.now = datetime.fromisoformat(moment)
