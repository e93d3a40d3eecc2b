"""A real server, with clients and searches that misbehave."""

import json
import signal
import socket
from contextlib import suppress

import psutil
import pytest

from tests.support.servers import fetch, search_process, serving, wait_until

REVIEW = json.dumps({"secret": "3632", "guesses": ["1122"]})
ASK_FOR_REVIEW = (
    "POST /api/v1/review HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    f"Content-Length: {len(REVIEW)}\r\n\r\n{REVIEW}"
).encode()


def connect(server, sending=b""):
    connection = socket.create_connection(("127.0.0.1", int(server.url.rsplit(":")[-1])), timeout=60)
    connection.sendall(sending)
    return connection


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == "zombie"
    return True


@pytest.mark.slow
def test_large_headers_are_refused_and_silent_connections_closed():
    with serving() as server:
        half = ASK_FOR_REVIEW[:-5]
        idle = [connect(server, sent) for sent in (b"", b"\r\n", b"GET /healthz HTTP/1.1\r\nHo", half)]
        for size, status in ((60_000, b" 200 "), (70_000, b" 431 ")):
            with connect(server, b"GET /healthz HTTP/1.1\r\nHost: x\r\nX: " + b"a" * size + b"\r\n\r\n") as large:
                assert status in large.recv(100)
        for connection in idle:
            with connection:
                assert connection.recv(100) == b""
    assert "Traceback" not in server.output


def test_a_search_is_dropped_when_its_client_leaves():
    with serving() as server:
        searching = search_process(server)
        searching.suspend()
        with connect(server, ASK_FOR_REVIEW):
            assert fetch(f"{server.url}/api/v1/games", {"secret": "3632"})["token"]
        wait_until(lambda: is_gone(searching))
    assert "was ended after" not in server.output and "Traceback" not in server.output


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_in_mid_search_answers_503_and_logs_no_traceback(stop):
    with serving(stop=stop) as server:
        search_process(server).suspend()
        waiting = connect(server, ASK_FOR_REVIEW)
        assert fetch(f"{server.url}/healthz")
    with waiting, waiting.makefile("rb") as answer:
        head, _, body = answer.read().partition(b"\r\n\r\n")
    assert (b" 503 " in head, b"retry-after" in head, json.loads(body)["type"]) == (True, True, "busy")
    assert (server.returncode, "Traceback" in server.output) == (0, False)


@pytest.mark.slow
def test_a_search_can_finish_when_only_the_main_process_is_told_to_stop():
    def is_listening():
        return any(link.status == psutil.CONN_LISTEN for link in psutil.Process(server.pid).net_connections())

    with serving(stop=signal.SIGTERM) as server:
        searching = search_process(server)
        searching.suspend()
        with connect(server, ASK_FOR_REVIEW) as waiting:
            assert fetch(f"{server.url}/healthz")
            server.terminate()
            wait_until(lambda: not is_listening())
            searching.resume()
            assert b" 200 " in waiting.recv(100)
        assert server.wait() == 0


def test_workers_end_with_a_killed_parent():
    with serving("--workers", 2, stop=signal.SIGKILL) as server:
        family = psutil.Process(server.pid).children(recursive=True)
    wait_until(lambda: all(map(is_gone, family)), 30)
    with pytest.raises(ConnectionRefusedError):
        connect(server)
