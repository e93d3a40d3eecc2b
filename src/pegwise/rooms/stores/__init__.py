"""Where rooms are kept, as texts. A store knows nothing of their rules, and may be used from several threads."""

from typing import Protocol


class StoreError(Exception):
    """The store cannot be used just now."""


class Store(Protocol):
    """Every method but `close` may raise StoreError."""

    def read(self, code: str) -> str | None: ...

    def swap(self, code: str, old: str | None, new: str, now: float, expires: float) -> bool:
        """In one step, write `new` if the room's text is still `old`, which is None for no room."""

    def changed_since(self, tick: int) -> tuple[int, list[str]]:
        """The tick of the latest write, by any process, and the codes written after this one."""

    def sweep(self, now: float) -> int:
        """Delete the rooms that have expired, and count the rest."""

    def close(self) -> None: ...
