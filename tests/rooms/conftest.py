from contextlib import ExitStack, closing

import pytest

from pegwise.rooms.stores.redis import RedisStore
from pegwise.rooms.stores.sqlite import SqliteStore
from tests.support.rooms import redis_server


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.hosting)])
def new_store(request, tmp_path):
    """Each call gives another process's way to the same rooms."""
    with ExitStack() as stack:
        if request.param == "sqlite":
            yield lambda: stack.enter_context(closing(SqliteStore(tmp_path)))
        else:
            url = stack.enter_context(redis_server(tmp_path)).url
            yield lambda: stack.enter_context(closing(RedisStore(url)))
