import os
import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

from pegwise.rooms import gate
from pegwise.web.runtime import searches
from tests.support.effort import QUICK_EXAMPLES, THOROUGH_EXAMPLES
from tests.support.servers import NOON, Server

_SEEDED = {"derandomize": True, "deadline": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=QUICK_EXAMPLES, **_SEEDED)
settings.register_profile("thorough", max_examples=THOROUGH_EXAMPLES, **_SEEDED)
settings.load_profile("quick")

_SEED = 1
_CHANCE = random.Random(_SEED)


def pytest_configure(config):
    """Secrets, hints and puzzles' seeds all come from `randbelow`. Keys and nonces do not, and stay random."""
    patch = pytest.MonkeyPatch()
    patch.setattr(secrets, "randbelow", _CHANCE.randrange)
    config.add_cleanup(patch.undo)


@pytest.fixture(autouse=True)
def _same_codes():
    """A test draws the same codes whichever tests ran before it, also from a server on a thread."""
    _CHANCE.seed(_SEED)


@pytest.fixture(scope="session", autouse=True)
def _own_settings(tmp_path_factory):
    """No test reads or writes the user's key and counts."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PEGWISE_") and name != "PEGWISE_CACHE_DIR"]:
            patch.delenv(name)
        patch.setenv("PEGWISE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setattr(searches, "DEADLINE", 120)  # Searches have a low priority, and the tests keep every core busy.
        patch.setattr(gate, "SECONDS_SHUT", 0)  # Its own tests put it back.
        yield


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture
def server(shared_server):
    """A real server at noon on 2026-03-10. A test may move its clock, stop it or start it otherwise."""
    if not shared_server.is_standard:
        shared_server.start()
    shared_server.now = NOON
    return shared_server
