"""Rooms in Redis or Valkey, which several hosts share."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from pegwise.rooms.stores import StoreError

_ROOM = "pegwise:room:"
# The latest tick, and the codes by their ticks and by their expiry.
_INDEXES = ["pegwise:rooms:tick", "pegwise:rooms:by-tick", "pegwise:rooms:by-expiry"]
_SECONDS_TO_ANSWER = 2
# A room's text expires by itself, so it is deleted on time even if no server runs.
_SWAP = """
    local code, old, new, seconds, expires = unpack(ARGV)
    if (redis.call('GET', KEYS[4]) or '') ~= old then return 0 end
    redis.call('SET', KEYS[4], new, 'EX', seconds)
    redis.call('ZADD', KEYS[2], redis.call('INCR', KEYS[1]), code)
    redis.call('ZADD', KEYS[3], expires, code)
    return 1
"""
_CHANGED = "return {redis.call('GET', KEYS[1]) or '0', redis.call('ZRANGEBYSCORE', KEYS[2], '(' .. ARGV[1], '+inf')}"
_SWEEP = """
    for _, code in ipairs(redis.call('ZRANGEBYSCORE', KEYS[3], '-inf', ARGV[1])) do
        redis.call('DEL', ARGV[2] .. code)
        redis.call('ZREM', KEYS[2], code)
        redis.call('ZREM', KEYS[3], code)
    end
    return redis.call('ZCARD', KEYS[3])
"""


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        raise StoreError(str(error)) from None


class RedisStore:
    def __init__(self, url: str) -> None:
        self._client = redis.Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=_SECONDS_TO_ANSWER,
            socket_connect_timeout=_SECONDS_TO_ANSWER,
            retry=Retry(NoBackoff(), 0),
        )
        self._swap, self._changed, self._sweep = map(self._client.register_script, (_SWAP, _CHANGED, _SWEEP))

    def read(self, code: str) -> str | None:
        with _reaching():
            text: Any = self._client.get(_ROOM + code)
        return text or None

    def swap(self, code: str, old: str | None, new: str, now: float, expires: float) -> bool:
        with _reaching():
            return bool(
                self._swap([*_INDEXES, _ROOM + code], [code, old or "", new, math.ceil(expires - now), expires])
            )

    def changed_since(self, tick: int) -> tuple[int, list[str]]:
        with _reaching():
            latest, codes = self._changed(_INDEXES, [tick])
        return int(latest), codes

    def sweep(self, now: float) -> int:
        with _reaching():
            return int(self._sweep(_INDEXES, [now, _ROOM]))

    def close(self) -> None:
        self._client.close()
