import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(scope="session", autouse=True)
def _own_settings(tmp_path_factory):
    """No test reads or writes the user's key and counts."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PEGWISE_") and name != "PEGWISE_CACHE_DIR"]:
            patch.delenv(name)
        patch.setenv("PEGWISE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield
