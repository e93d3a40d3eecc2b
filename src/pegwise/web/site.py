"""What one server process holds. Only live rooms are games, and those are in a store."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Protocol, TypeVar

from pegwise.rooms.service import Rooms
from pegwise.web.links.tokens import Sealed, Sealer
from pegwise.web.runtime.searches import Pool
from pegwise.web.runtime.visits import VisitCounter
from pegwise.web.settings import Settings
from pegwise.words import Language

Clock = Callable[[], datetime]

# More guesses than this, which only easy allows, are scored in another process, so that they hold up nobody.
_LONG_GAME = 100
# So are those of rules with more ways than this to fill the holes, since listing their codes takes up to 0.1 s.
_MANY_FILLINGS = 100_000


class _HasGuesses(Protocol):
    guesses: list[str]


Moves = TypeVar("Moves", bound=_HasGuesses)
Answer = TypeVar("Answer")


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Site:
    settings: Settings
    sealer: Sealer
    searches: Pool
    readers: Pool
    visits: VisitCounter
    clock: Clock
    languages: dict[str, Language]
    rooms: Rooms

    def today(self) -> date:
        return self.clock().astimezone(UTC).date()

    async def replay(
        self, work: Callable[[Sealed, Moves], Answer], sealed: Sealed, moves: Moves, *, lists_codes: bool = True
    ) -> Answer:
        rules = sealed.rules
        if len(moves.guesses) > _LONG_GAME:
            return await self.readers.run("long", work, sealed, moves)
        if lists_codes and len(rules.symbols) ** rules.pegs > _MANY_FILLINGS:
            return await self.readers.run("short", work, sealed, moves)
        return work(sealed, moves)
