"""The routes that seal and open what players send each other."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

import segno
from fastapi import APIRouter
from pydantic import Field

from pegwise.errors import PegwiseError
from pegwise.game.state import GameState
from pegwise.web.links.letters import Letter, Result, open_letter, seal_letter
from pegwise.web.links.tokens import Sealed
from pegwise.web.runtime.bodies import Body, at_most
from pegwise.web.site import Site
from pegwise.words import _

MOST_LETTERS = 100
_LONGEST_QR_TEXT = 700


class LettersBody(Body):
    letters: Annotated[list[str], at_most(MOST_LETTERS)]


class QrBody(Body):
    link: Annotated[str, Field(max_length=_LONGEST_QR_TEXT, pattern="^[!-~]+$")]


@dataclass(frozen=True)
class SealedLetter:
    letter: str


class OpenedLetter(Letter):
    """`rules` has those of each token in it. The `secret` and a daily's `day` are the result's."""

    rules: dict[str, str]
    secret: str | None
    day: date | None


@dataclass(frozen=True)
class OpenedLetters:
    letters: list[OpenedLetter | None]


@dataclass(frozen=True)
class Qr:
    """A 1 is a dark square. The quiet border is not included."""

    rows: list[str]


def _finished(sealed: Sealed, result: Result) -> Result:
    """With its guesses in their standard form. Raises PegwiseError unless it is a whole game."""
    game = GameState(sealed.rules, sealed.secret, result.difficulty, hard=result.hard).play_all(result.guesses)
    if (game.resign() if result.resigned else game).status == "playing":
        raise PegwiseError("request-invalid", _("Only a finished game has a result."))
    return result.model_copy(update={"guesses": [clue.guess for clue in game.clues]})


def _qr(link: str) -> Qr:
    return Qr(["".join(map(str, row)) for row in segno.make_qr(link, error="L").matrix])


def add_letter_routes(router: APIRouter, site: Site) -> None:
    sealer = site.sealer

    def opened(text: str) -> OpenedLetter | None:
        letter = open_letter(sealer, text)
        if not letter:
            return None
        tokens = (letter.challenge, letter.result and letter.result.token)
        games = {token: sealer.open(token) for token in tokens if token}
        rules = {token: game.rules.name for token, game in games.items()}
        if not letter.result:
            return OpenedLetter(**vars(letter), rules=rules, secret=None, day=None)
        played = games[letter.result.token]
        return OpenedLetter(**vars(letter), rules=rules, secret=played.secret, day=played.day)

    @router.post("/api/v1/letters")
    async def seal(body: Letter) -> SealedLetter:
        """Seal a result, a challenge or both, to stand after `/friend#`."""
        if not (body.result or body.challenge):
            raise PegwiseError("request-invalid", "A letter has a result, a challenge or both.")
        if body.challenge:
            sealer.open(body.challenge)
        if body.result:
            played = sealer.open(body.result.token)
            body.result = await site.replay(_finished, played, body.result, lists_codes=False)
        return SealedLetter(seal_letter(sealer, body))

    @router.post("/api/v1/letters/open")
    async def open_all(body: LettersBody) -> OpenedLetters:
        """What each letter holds, or null for one that is cut off, altered or from another site."""
        return OpenedLetters(list(map(opened, body.letters)))

    @router.post("/api/v1/qr")
    async def qr(body: QrBody) -> Qr:
        """A link as a QR code."""
        return await site.readers.run("short", _qr, body.link)
