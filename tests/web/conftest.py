import pytest
from fastapi.testclient import TestClient

from pegwise.web.app import create_app
from pegwise.web.settings import Settings
from tests.support.servers import KEY, NOON, wait_until


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    with TestClient(create_app(Settings(data_dir=tmp_path_factory.mktemp("site"), key=KEY), lambda: NOON)) as client:
        yield client


@pytest.fixture(scope="session")
def post(client):
    return lambda route, **body: client.post(f"/api/v1/{route}", json=body)


@pytest.fixture(scope="session")
def coach(post):
    """As `post`, once the solver is warm."""
    wait_until(lambda: post("suggest").status_code == 200, 300)
    return post
