"""Settings, from flags or from `PEGWISE_*` variables."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from pydantic import DirectoryPath, Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from pegwise.errors import PegwiseError
from pegwise.game.daily import DEFAULT_SEED

SHORTEST_KEY = 16


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PEGWISE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8642, ge=0, le=65535)
    workers: int = Field(1, ge=1, le=64)
    public_url: str | None = None
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("pegwise"))
    key: str | None = Field(None, repr=False)
    daily_seed: str = Field(DEFAULT_SEED, repr=False)
    days_ahead: int = Field(7, ge=0, le=366)
    rooms_url: str | None = Field(None, repr=False)
    locales: DirectoryPath | None = None

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
            raise ValueError("give an address with no path, such as https://pegwise.example")
        return f"{parts.scheme}://{parts.netloc}"

    @field_validator("rooms_url")
    @classmethod
    def _is_for_redis(cls, url: str | None) -> str | None:
        if url is not None:
            from redis.connection import parse_url

            parse_url(url)  # type: ignore[no-untyped-call]
        return url

    @field_validator("key")
    @classmethod
    def _is_long(cls, key: str | None) -> str | None:
        if key is not None and len(key) < SHORTEST_KEY:
            raise ValueError(f"use a random text of at least {SHORTEST_KEY} characters")
        return key

    def as_environment(self) -> dict[str, str]:
        return {f"PEGWISE_{name.upper()}": str(value) for name, value in self if value is not None}


def load_settings(**flags: Any) -> Settings:
    """Flags that are not None, over the environment. Raises PegwiseError for a bad value."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        message = fault["msg"].removeprefix("Value error, ")
        source = f"--{name.replace('_', '-')}" if flags.get(name) is not None else f"PEGWISE_{name.upper()}"
        raise PegwiseError("settings-invalid", f"{source} is not valid: {message}.") from None
