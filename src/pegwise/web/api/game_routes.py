"""The routes that play a game. Each request carries the whole game, so any worker can answer it."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Path

from pegwise.coach.pins import score
from pegwise.errors import PegwiseError
from pegwise.game.daily import check_day, daily_code
from pegwise.game.modes import daily_mode
from pegwise.game.notebook import automatic_marks
from pegwise.game.rules import Rules
from pegwise.game.scoring import Score
from pegwise.space.game import Game
from pegwise.web.api.days import Days, days_until, parse_day
from pegwise.web.api.rules_facts import RulesFacts
from pegwise.web.api.schemas import GameView, Hint, NewGame, NewGameBody, PlayBody, ScoreBody, Today
from pegwise.web.links.tokens import Sealed
from pegwise.web.site import Site
from pegwise.words import _


def _replay(sealed: Sealed, body: PlayBody) -> Game:
    game = Game(sealed.rules, sealed.secret, body.difficulty, hard=body.hard).play_all(body.guesses)
    return game.resign() if body.resign else game


def _view(sealed: Sealed, body: PlayBody) -> GameView:
    game = _replay(sealed, body)
    status = game.status
    secret = None if status == "playing" else game.secret
    notebook = automatic_marks(game.rules, game.clues)
    return GameView(
        game.rules.name, sealed.day, status, game.max_guesses, game.candidates, secret, notebook, game.turns
    )


def _hint(sealed: Sealed, body: PlayBody) -> Hint:
    return Hint(_replay(sealed, body).hint())


def add_game_routes(router: APIRouter, site: Site) -> None:
    @router.post("/api/v1/play")
    async def play(body: PlayBody) -> GameView:
        """Score every guess so far. Sending the same request twice is harmless."""
        return await site.replay(_view, site.sealer.open(body.token), body)

    @router.post("/api/v1/hint")
    async def hint(body: PlayBody) -> Hint:
        """A random code that fits every clue so far."""
        sealed = site.sealer.open(body.token)
        found = await site.replay(_hint, sealed, body)
        if sealed.day == site.today() and body.difficulty not in daily_mode(sealed.rules).hints:
            raise PegwiseError("hint-unavailable", _("Today’s puzzle has no hints on this difficulty."))
        return found

    @router.post("/api/v1/games")
    async def new_game(body: NewGameBody) -> NewGame:
        """Seal a random code, a day's code or a chosen one in a token."""
        rules = Rules.parse(body.rules)
        secret = body.secret
        day = None
        if body.daily is not None:
            if secret is not None:
                raise PegwiseError("request-invalid", "A game has a day's code or a chosen secret, not both.")
            day = parse_day(body.daily, site.today())
            check_day(day, site.today())
            secret = daily_code(rules, day, site.settings.daily_seed)
        return NewGame(site.sealer.seal(Sealed(rules, Game.start(rules, secret).secret, day)), rules.name, day)

    @router.get("/api/v1/today")
    async def today() -> Today:
        """The server's UTC date, and when the next day's puzzles come out."""
        return Today.at(site.clock())

    @router.get("/api/v1/days")
    async def days() -> Days:
        """Every past daily code and the next few, scrambled, for a browser to keep."""
        return days_until(site.today() + timedelta(site.settings.days_ahead), site.settings.daily_seed)

    @router.get("/api/v1/rules/{name}")
    async def rules(name: Annotated[str, Path(examples=["4x6"])]) -> RulesFacts:
        """The facts of a rule set, such as `4x6`, `5x8-unique-blanks` or `digits4`."""
        return RulesFacts.of(Rules.parse(name))

    @router.post("/api/v1/score")
    async def score_guess(body: ScoreBody) -> Score:
        """The reply to one guess, and which pegs earned it."""
        return score(body.secret, body.guess, body.rules)
