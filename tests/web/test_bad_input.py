import subprocess
import sys
from pathlib import Path

import pytest

from pegwise.web.app import create_app
from pegwise.web.settings import Settings
from tests.support.problems import assert_problem
from tests.support.servers import KEY

JSON = {"Content-Type": "application/json"}
# It is never started, so it stores nothing.
APP = create_app(Settings(key=KEY))
DOCUMENT = APP.openapi()
POST_PATHS = [route.path for route in APP.routes if "POST" in (getattr(route, "methods", None) or ())]
ODD_VALUES = [None, True, -1, 10**30, 1.5, "", " ", "\0", "é" * 56, "9" * 5000, [], [""], [None], [[]], {}]


def body_schema(path):
    reference = DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return DOCUMENT["components"]["schemas"][reference.split("/")[-1]]


def spoilt(value):
    """Copies of a JSON value, each with an odd value in place of it or of one part of it."""
    yield from ODD_VALUES
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: odd} for odd in spoilt(part))
    elif isinstance(value, list) and value:
        yield from ([odd, *value[1:]] for odd in spoilt(value[0]))


def test_the_routes_under_test_are_all_that_the_api_describes():
    assert set(POST_PATHS) == {path for path, methods in DOCUMENT["paths"].items() if "post" in methods} != set()


@pytest.mark.parametrize("path", POST_PATHS)
def test_bad_bodies_get_a_problem_document(client, path):
    def send(content, headers=JSON):
        return client.post(path, content=content, headers=headers)

    assert_problem(send(b" " * (64 * 1024 + 1)), 413, "body-too-large", "64 KiB")
    assert_problem(send(b" " * 1024 for _ in range(100)), 413, "body-too-large")
    assert_problem(send(b"[" * 30_000 + b"]" * 30_000), 422, "request-invalid")
    for unreadable in (b"{", b"\xff\xfe\xfd", b'{"rules": ' + b"9" * 5000 + b"}"):
        assert_problem(send(unreadable), 422, "request-invalid", "JSON")
    fields = (b'{"rules": 46, "token": {}, "seat": 1}', b'{"rules": NaN, "token": NaN, "seat": NaN}')
    for mistyped in (b"[]", b"null", b"", *fields):
        assert_problem(send(mistyped), 422, "request-invalid")
    assert_problem(send(b"{}", {"Content-Type": "text/plain"}), 422, "request-invalid", "application/json")
    half_a_character = b'{"rules": "\\ud800", "token": "\\ud800", "secret": "", "guess": "", "guesses": [], "text": ""}'
    assert send(half_a_character).status_code == 422


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("path", POST_PATHS)
def test_an_odd_value_in_any_field_is_taken_or_gets_a_problem_document(client, path):
    schema = body_schema(path)
    (example,) = schema["examples"]
    for name in schema["properties"]:
        for odd in spoilt(example.get(name)):
            response = client.post(path, json=example | {name: odd})
            if response.status_code != 200:
                assert 400 <= response.status_code < 500, (name, odd)
                assert_problem(response, response.status_code, response.json()["type"])
                assert response.json()["detail"].isprintable(), (name, odd)
                assert len(response.json()["detail"]) < 300, (name, odd)


def test_unknown_routes_and_methods(client):
    assert_problem(client.get("/api/v1/nothing"), 404, "not-found")
    assert_problem(client.get("/api/v1/play"), 405, "method-not-allowed")


@pytest.mark.slow
def test_nothing_in_the_openapi_document_gives_a_5xx(server, tmp_path):
    server.wait_for_solver()
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = ["--checks", checks, "--seed", "1", "--max-examples", "40", "--phases", "examples,coverage,fuzzing"]
    done = subprocess.run([*command, *options], capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    operations = sum(map(len, DOCUMENT["paths"].values()))
    assert f"Tested: {operations}" in done.stdout
